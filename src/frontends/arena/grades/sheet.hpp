#pragma once

#include "frontends/arena/grades/grades.hpp"
#include "frontends/arena/grades/wording.hpp"

namespace tabuleiro::arena {

/// A row for each grade, for a spreadsheet. docs/programmers/grading.md lists the columns.
std::string grades_csv(const FinishedContest& contest, const std::vector<Grade>& grades);

/// The main columns, for a terminal.
std::string describe_grades(const FinishedContest& contest, const std::vector<Grade>& grades,
                            const GradeWording& words);

}  // namespace tabuleiro::arena
