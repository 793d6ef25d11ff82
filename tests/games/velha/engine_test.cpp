#include <map>

#include <gmock/gmock.h>

#include "game/analyst.hpp"
#include "games/velha/board.hpp"
#include "games/velha/game.hpp"
#include "support/effort.hpp"

namespace tabuleiro::velha {
namespace {

/// Plain minimax, which notes a way to each position and the mover's score there.
struct Survey {
  std::map<std::array<CellSet, 2>, std::pair<std::string, int>> found;

  int visit(const Board& board, const std::string& cells) {
    if (const auto known = found.find(board.marks); known != found.end()) {
      return known->second.second;
    }
    int score = board.is_over() ? 0 : -cell_count;
    if (board.is_won()) {
      score = static_cast<int>(cells.size() + 1) / 2 - 6;
    }
    for (const int index : list_cells(board.is_over() ? 0 : board.empty_cells())) {
      score = std::max(score, -visit(board.after({index}), cells + std::to_string(index)));
    }
    found[board.marks] = {cells, score};
    return score;
  }
};

TEST(VelhaEngine, AgreesWithPlainMinimaxOnEveryPosition) {
  Survey survey;
  EXPECT_EQ(survey.visit({}, ""), 0);
  EXPECT_EQ(survey.found.size(), 5478);
  const auto solver = game().analyst()->solver({});
  int count = 0;
  for (const auto& [marks, way] : survey.found) {
    if (++count % effort(1, 40) == 0) {
      ASSERT_EQ(solver->solve(way.first, {}).value()->score, way.second) << way.first;
    }
  }
}

TEST(VelhaEngine, ScoresEveryCellExactlyAndTheBestFirst) {
  const Scores scores = game().analyst()->appraise({.log = {"0"}}, {});
  ASSERT_EQ(scores.size(), 8);
  EXPECT_EQ(scores[0], (ScoredAction{"4", {0, true, 500}}));
  EXPECT_EQ(scores[1].worth, (Worth{-200, true, 0}));
  EXPECT_EQ(scores[1].moves_to_win, 3);
}

}  // namespace
}  // namespace tabuleiro::velha
