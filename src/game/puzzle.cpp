#include "game/puzzle.hpp"

#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/enum_names.hpp"

namespace tabuleiro::inline game {
namespace {

std::vector<std::string> cut_into_actions(const std::string& letters, std::size_t action_length) {
  std::vector<std::string> actions;
  actions.reserve(letters.size() / action_length);
  for (std::size_t start = 0; start < letters.size(); start += action_length) {
    actions.push_back(letters.substr(start, action_length));
  }
  return actions;
}

}  // namespace

std::string write_puzzle(const Puzzle& puzzle) {
  return fmt::format("{} {} {} {} {} {}", puzzle.id, puzzle.rating, name_of(puzzle.goal),
                     puzzle.moves.value_or(0), fmt::join(puzzle.log, ""),
                     fmt::join(puzzle.solution, ""));
}

std::vector<Puzzle> read_puzzles(std::span<const char* const> lines, std::size_t action_length) {
  std::vector<Puzzle> puzzles;
  puzzles.reserve(lines.size());
  for (const char* line : lines) {
    Puzzle& puzzle = puzzles.emplace_back();
    std::string goal;
    int moves = 0;
    std::string log;
    std::string solution;
    std::istringstream(line) >> puzzle.id >> puzzle.rating >> goal >> moves >> log >> solution;
    puzzle.goal = enum_named<PuzzleGoal>(goal).value();
    puzzle.moves = moves > 0 ? std::optional(moves) : std::nullopt;
    puzzle.log = cut_into_actions(log, action_length);
    puzzle.solution = cut_into_actions(solution, action_length);
  }
  return puzzles;
}

}  // namespace tabuleiro::inline game
