#pragma once

#include <cstddef>
#include <map>

#include "frontends/arena/grades/grades.hpp"
#include "frontends/arena/grades/wording.hpp"
#include "game/catalogue.hpp"

namespace tabuleiro::arena {

/// A student's forfeits that have one cause and one message, in order.
using ForfeitGroup = std::vector<Appearance>;

/// No more than a report can show: one of each cause, and then the largest.
std::vector<ForfeitGroup> group_forfeits(const Grade& grade);

/// The games most worth a student's look, in that order: the first of each group of forfeits, the
/// loss to the weakest opposition, the win over the strongest, and a draw.
std::vector<Appearance> games_to_show(const FinishedContest& contest,
                                      const std::vector<Grade>& grades, const Grade& grade);

/// The JSON that page.js draws, by game number. Every student's first game is taken, then
/// everyone's second and so on, while they fit in `most_bytes`.
std::map<int, std::string> draw_replays(const Catalogue& catalogue, const FinishedContest& contest,
                                        const std::vector<std::vector<Appearance>>& by_student,
                                        const GradeWording& words, std::size_t most_bytes);

}  // namespace tabuleiro::arena
