#include "frontends/arena/grades/sheet.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "frontends/arena/program_link.hpp"
#include "terminal/text_table.hpp"

namespace tabuleiro::arena {
namespace {

constexpr std::array counted_causes{forfeits::crashed,        forfeits::timed_out,
                                    forfeits::flooded,        forfeits::bad_answer,
                                    forfeits::illegal_action, forfeits::over_limit};

std::string rating_cell(const Grade& grade, double FittedRating::*figure) {
  return grade.rating ? fmt::format("{:.0f}", *grade.rating.*figure) : "";
}

std::string last_line_of(std::string_view output) {
  constexpr std::size_t longest = 300;
  output = trim(output);
  return printable(output.substr(output.rfind('\n') + 1, longest));
}

std::vector<std::string> sheet_row(const Entrant& entrant, const Grade& grade) {
  std::vector<std::string> cells{name_in_grades(entrant), rating_cell(grade, &FittedRating::value),
                                 rating_cell(grade, &FittedRating::low),
                                 rating_cell(grade, &FittedRating::high),
                                 grade.level_beaten ? std::to_string(*grade.level_beaten) : ""};
  const WinsAndLosses& total = grade.total;
  for (const int count : {total.games(), total.wins, total.draws, total.losses, total.forfeits}) {
    cells.push_back(std::to_string(count));
  }
  const std::vector<Appearance> lost = grade.forfeits();
  for (const Code& cause : counted_causes) {
    cells.push_back(std::to_string(std::ranges::count(
        lost, cause, [](const Appearance& each) { return each.forfeit->cause.code; })));
  }
  if (lost.empty()) {
    cells.insert(cells.end(), {printable(entrant.defect), "", ""});
  } else {
    const Forfeit& first = *lost.front().forfeit;
    cells.insert(cells.end(), {printable(first.cause.message), last_line_of(first.error_output),
                               lost.front().game->file});
  }
  return cells;
}

}  // namespace

std::string grades_csv(const FinishedContest& contest, const std::vector<Grade>& grades) {
  std::vector<std::string> header{"student", "rating", "rating_low", "rating_high", "level_beaten",
                                  "games",   "wins",   "draws",      "losses",      "forfeits"};
  for (const Code& cause : counted_causes) {
    header.emplace_back(cause.name);
  }
  header.insert(header.end(), {"problem", "error_output", "problem_game"});
  // Without the byte order mark, Excel misreads accents.
  std::string text = "\xEF\xBB\xBF" + csv_line(header);
  for (const Grade& grade : grades) {
    text += csv_line(sheet_row(contest.entrants[grade.entrant], grade));
  }
  return text;
}

std::string describe_grades(const FinishedContest& contest, const std::vector<Grade>& grades,
                            const GradeWording& words) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(grades.size());
  for (const Grade& grade : grades) {
    rows.push_back({name_in_grades(contest.entrants[grade.entrant]),
                    rating_cell(grade, &FittedRating::value), interval_text(grade),
                    grade.level_beaten ? std::to_string(*grade.level_beaten) : "-",
                    std::to_string(grade.total.games()), std::to_string(grade.total.forfeits)});
  }
  std::vector<terminal::TextColumn> columns{
      {std::string(words.student), 0, terminal::Alignment::left}};
  for (const std::string_view heading :
       {words.rating, words.interval, words.level_beaten, words.games, words.forfeits}) {
    columns.push_back({std::string(heading), 2});
  }
  return terminal::draw_text_table(columns, std::move(rows));
}

}  // namespace tabuleiro::arena
