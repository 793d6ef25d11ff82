#include "games/reversi/engine.hpp"

#include <thread>

#include <boost/json/value.hpp>
#include <gmock/gmock.h>

#include "games/reversi/thinker.hpp"
#include "sample_boards.hpp"
#include "support/effort.hpp"
#include "support/scripted_play.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::size_t small_table = 1 << 20;

/// The margin of the side that plays `square`.
int solve_after(Engine::Solver& solver, const Board& board, Square square) {
  const Board next = board.after(square);
  const int margin = next.is_over() ? next.final_margin() : solver.solve({next}, {})->score;
  return next.mover() == board.mover() ? margin : -margin;
}

TEST(ReversiSolver, AgreesWithPlainAlphaBetaOnAnyBoard) {
  Engine::Solver solver({.table_bytes = small_table});
  Chance chance(1);
  for (int round = 0; round < effort(132, 30); ++round) {
    const Board board = any_board(1 + round % effort(11, 10), chance);
    const Solution<Square> solution = solver.solve({board}, {}).value();
    ASSERT_EQ(solution.score, perfect_margin(board, board.mover())) << round;
    ASSERT_EQ(solution.score, perfect_margin(board.after(solution.best.value()), board.mover()));
  }
}

TEST(ReversiSolver, ScoresAPositionAsItsBestMove) {
  Engine::Solver solver({.table_bytes = small_table});
  Chance chance(6);
  // Each size is checked against the one below it, up through every layer of the search.
  for (int round = 0; round < effort(21, 5); ++round) {
    const Board board = any_board(11 + round % 7, chance);
    const int score = Engine::Solver({.table_bytes = small_table}).solve({board}, {})->score;
    int best = -square_count;
    for (const int index : list_cells(board.playable())) {
      best = std::max(best, solve_after(solver, board, {index}));
    }
    ASSERT_EQ(score, best) << round;
  }
}

TEST(ReversiSolver, GivesTheSameScoreWithAnyThreadsAndAnyTable) {
  Engine::Solver alone({.table_bytes = small_table});
  Engine::Solver cramped({.threads = Threads::of<std::jthread>(2), .table_bytes = 0});
  Engine::Solver crowded({.threads = Threads::of<std::jthread>(4), .table_bytes = small_table});
  Chance chance(2);
  for (int round = 0; round < effort(5, 2); ++round) {
    const Board board = any_board(effort(17, 15), chance);
    const int score = alone.solve({board}, {})->score;
    for (Engine::Solver* solver : {&cramped, &crowded}) {
      const Solution<Square> solution = solver->solve({board}, {}).value();
      ASSERT_EQ(solution.score, score) << round;
      ASSERT_EQ(solve_after(alone, board, solution.best.value()), score) << round;
    }
  }
}

TEST(ReversiSolver, SolvesANearlyEmptyBoardThatEndsAtOnce) {
  const Board board(black, only(square_at(0, 0)), only(square_at(1, 0)));
  const auto solution = Engine::Solver({.table_bytes = small_table}).solve({board}, {});
  EXPECT_EQ(solution->score, 64);
  EXPECT_EQ(solution->best, square_at(2, 0));
}

TEST(ReversiSolver, ReportsProgressAndCanBeCancelledWithoutSpoilingItsTable) {
  Chance chance(3);
  const Board board = played_board(effort(22, 21), chance);
  for (const int threads : {1, 2}) {
    Engine::Solver solver(
        {.threads = Threads::of<std::jthread>(threads), .table_bytes = 4 * small_table});
    std::stop_source stop;
    std::vector<SolverProgress> reports;
    const auto cancel = [&](const SolverProgress& progress) {
      reports.push_back(progress);
      stop.request_stop();
    };
    ASSERT_EQ(solver.solve({board}, {stop.get_token(), cancel}), std::nullopt);
    ASSERT_FALSE(reports.empty());
    EXPECT_GT(reports.front().nodes, 0);

    // The positions that the cancelled search was in the middle of lie on the best line.
    Board later = board;
    while (std::popcount(later.empty_squares()) > effort(20, 15)) {
      later = later.after(think_afresh(later, {.nodes = 20'000}).moves.front().square);
    }
    EXPECT_EQ(solver.solve({later}, {})->score,
              Engine::Solver({.table_bytes = small_table}).solve({later}, {})->score);
  }
}

TEST(ReversiAppraisal, ScoresEveryMoveOfAnEndgameExactly) {
  Chance chance(4);
  for (int empties = 1; empties <= 9; ++empties) {
    const Board board = any_board(empties, chance);
    Bitboard appraised = 0;
    for (const auto& [square, worth] : Engine::appraise({board}, {.level = 4})) {
      const int margin = perfect_margin(board.after(square), board.mover());
      const int chances = margin == 0 ? 500 : 1'000 * static_cast<int>(margin > 0);
      EXPECT_EQ(worth, (Worth{100 * margin, true, chances}));
      appraised |= only(square);
    }
    EXPECT_EQ(appraised, board.playable());
  }
}

TEST(ReversiAppraisal, RanksEstimatesBestFirstAndNeverCallsThemCertain) {
  Chance chance(5);
  for (const int empties : {58, 44, 30}) {
    const Board board = any_board(empties, chance);
    const auto appraisals = Engine::appraise({board}, {.level = 1});
    EXPECT_EQ(appraisals.size(), std::popcount(board.playable()));
    for (std::size_t rank = 1; rank < appraisals.size(); ++rank) {
      const Worth& worth = appraisals[rank].worth;
      EXPECT_LE(worth.hundredths, appraisals[rank - 1].worth.hundredths);
      EXPECT_LE(worth.chances, appraisals[rank - 1].worth.chances);
      EXPECT_TRUE(!worth.exact && worth.chances > 0 && worth.chances < 1'000);
    }
  }
}

TEST(ReversiAppraisal, KnowsThatAMoveThatEndsTheGameIsExact) {
  const auto best = Engine::appraise(after_playing<Rules>("e6 f4 e3 f6 g5 d6 e7 f5"), {1}).front();
  EXPECT_EQ(Rules::notate(best.action), "c5");
  EXPECT_EQ(best.worth, (Worth{6'400, true, 1'000}));
}

TEST(ReversiThinker, StopsAtTheDepthOrTheNodesThatItIsGiven) {
  const Board board = after_playing<Rules>("f5 d6 c3 d3 c4").board;
  std::vector<int> depths;
  Thinker(small_table).think(board, {.depth = 4}, [&](const Verdict& verdict) {
    depths.push_back(verdict.depth);
  });
  EXPECT_THAT(depths, testing::ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(think_afresh(board, {.nodes = 50'000}).nodes,
              testing::AllOf(testing::Ge(25'000), testing::Le(52'000)));
}

TEST(ReversiThinker, OnceStoppedGivesTheBestMoveSoFar) {
  const Board board = after_playing<Rules>("f5 d6 c3 d3 c4").board;
  std::stop_source stop;
  const auto stop_at_five = [&](const Verdict& verdict) {
    if (verdict.depth == 5) {
      stop.request_stop();
    }
  };
  EXPECT_EQ(Thinker(small_table).think(board, {.stop = stop.get_token()}, stop_at_five),
            Thinker(small_table).think(board, {.depth = 5}));
  EXPECT_EQ(think_afresh(board, {.stop = stop.get_token()}), think_afresh(board, {.depth = 1}));
  EXPECT_EQ(think_afresh(board, {.time = std::chrono::microseconds(0)}).depth, 1);
}

}  // namespace
}  // namespace tabuleiro::reversi
