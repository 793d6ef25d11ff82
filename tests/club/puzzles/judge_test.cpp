#include "club/puzzles/judge.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "games/lig4/game.hpp"
#include "games/reversi/game.hpp"
#include "games/velha/game.hpp"
#include "support/code_of.hpp"

namespace tabuleiro::club {
namespace {

using Moves = std::vector<std::string>;

Moves actions_of(const Judgement& judgement, std::optional<Seat> seat = {}) {
  Moves actions;
  for (const PuzzleStep& step : judgement.steps) {
    if (!seat || step.seat == seat) {
      actions.push_back(step.action);
    }
  }
  return actions;
}

/// X has 0 and 1, and O has 2 and 6. Only the centre wins, and then 7 and 8 both do.
class JudgeTest : public testing::Test {
protected:
  Judgement judged(const Moves& moves) const { return judge_moves(velha, fork, moves).value(); }

  const Analyst& velha = *velha::game().analyst();
  Puzzle fork{.log = {"0", "2", "1", "6"}, .solution = {"4", "7", "8"}, .moves = 2};
};

TEST_F(JudgeTest, ARightMoveGetsItsReplyAndNothingFurther) {
  const Judgement first = judged({"4"});
  EXPECT_EQ(first.verdict, PuzzleVerdict::right);
  EXPECT_EQ(actions_of(first), (Moves{"4", "7"}));
  EXPECT_EQ(first.moves_left, 1);
  EXPECT_EQ(judged({"4", "8"}).verdict, PuzzleVerdict::solved);
}

TEST_F(JudgeTest, AWrongMoveEndsTheStepsWhateverFollowsIt) {
  for (const Moves& moves : {Moves{"3"}, Moves{"3", "4"}, Moves{"3", "nonsense"}}) {
    EXPECT_EQ(judged(moves).verdict, PuzzleVerdict::wrong);
    EXPECT_EQ(actions_of(judged(moves)), Moves{"3"});
  }
  EXPECT_EQ(actions_of(judged({"4", "3"})), (Moves{"4", "7", "3"}));
  EXPECT_EQ(judged({"4", "3"}).verdict, PuzzleVerdict::wrong);
}

TEST_F(JudgeTest, AnIllegalMoveIsRefusedAndIsNoMiss) {
  EXPECT_EQ(code_of(judge_moves(velha, fork, Moves{"0"})), "illegal_action");
  EXPECT_EQ(code_of(show_solution(velha, fork, Moves{"4", "7"})), "illegal_action");
}

TEST_F(JudgeTest, TheSolutionGoesOnFromTheMovesThatWereRight) {
  for (const Moves& moves : {Moves{}, Moves{"3"}, Moves{"4", "3"}}) {
    const Judgement shown = show_solution(velha, fork, moves).value();
    EXPECT_EQ(shown.verdict, PuzzleVerdict::shown);
    EXPECT_EQ(actions_of(shown), fork.solution);
  }
}

/// Tries every second move of a game's first puzzles that have one, against the solver.
class SecondMoves {
public:
  explicit SecondMoves(const Analyst& analyst) : analyst_(analyst) {
    int puzzles_left = 8;
    for (const Puzzle& puzzle : analyst.puzzles()) {
      if (puzzle.goal == PuzzleGoal::win && length_of(puzzle) > 1 && puzzles_left-- > 0) {
        try_all(puzzle);
      }
    }
  }

  int equals = 0;
  int slower = 0;
  int wrong = 0;

private:
  void try_all(const Puzzle& puzzle) {
    Line line{.log = puzzle.log};
    line.log.insert(line.log.end(), puzzle.solution.begin(), puzzle.solution.begin() + 2);
    const Scores scores = analyst_.appraise(line, {});
    for (const ScoredAction& scored : scores) {
      const Moves moves{puzzle.solution[0], scored.action};
      const Judgement judgement = judge_moves(analyst_, puzzle, moves).value();
      ASSERT_EQ(judgement.verdict != PuzzleVerdict::wrong, scored.worth.hundredths > 0);
      if (judgement.verdict == PuzzleVerdict::wrong) {
        ++wrong;
      } else if (scored.action != puzzle.solution[2]) {
        EXPECT_EQ(judgement.slower, scored.moves_to_win != scores[0].moves_to_win);
        ++(judgement.slower ? slower : equals);
        expect_a_win_after(puzzle, moves);
      }
    }
  }

  void expect_a_win_after(const Puzzle& puzzle, const Moves& moves) const {
    const Judgement shown = show_solution(analyst_, puzzle, moves).value();
    const Seat solver = shown.steps.front().seat;
    const Judgement solved = judge_moves(analyst_, puzzle, actions_of(shown, solver)).value();
    EXPECT_EQ(solved.verdict, PuzzleVerdict::solved);
    Line whole{.log = puzzle.log};
    std::ranges::copy(actions_of(solved), std::back_inserter(whole.log));
    EXPECT_EQ(analyst_.replay(whole).value().back().outcome.value().winners, SeatSet{solver});
  }

  const Analyst& analyst_;
};

TEST(LaterMoves, AnyThatStillWinsIsTakenEvenIfItIsSlower) {
  const SecondMoves tried(*lig4::game().analyst());
  EXPECT_GT(tried.slower, 0);
  EXPECT_GT(tried.wrong, 0);
}

TEST(LaterMoves, AWinByFewerDiscsIsAsGood) {
  const SecondMoves tried(*reversi::game().analyst());
  EXPECT_GT(tried.equals, 0);
  EXPECT_EQ(tried.slower, 0);
}

/// Always takes the worst move that keeps the goal, which strays furthest from what was proven.
void expect_exact_judging(const Analyst& analyst, const Puzzle& puzzle) {
  const int least = puzzle.goal == PuzzleGoal::win ? 1 : 0;
  Moves moves;
  Judgement judgement;
  while (judgement.verdict == PuzzleVerdict::right) {
    Line line{.log = puzzle.log};
    std::ranges::copy(actions_of(judgement), std::back_inserter(line.log));
    Scores scores = analyst.appraise(line, {puzzle_effort});
    for (const ScoredAction& scored : scores) {
      ASSERT_TRUE(scored.worth.exact) << puzzle.id;
    }
    std::erase_if(scores, [&](const ScoredAction& each) { return each.worth.hundredths < least; });
    moves.push_back(scores.at(scores.size() - 1).action);
    judgement = judge_moves(analyst, puzzle, moves).value();
  }
  EXPECT_EQ(judgement.verdict, PuzzleVerdict::solved) << puzzle.id;
}

TEST(LaterMoves, AreJudgedExactlyFarFromTheSolution) {
  for (const GameKind* kind : {&velha::game(), &lig4::game(), &reversi::game()}) {
    const std::vector<Puzzle>& puzzles = kind->analyst()->puzzles();
    for (std::size_t index = 0; index < puzzles.size(); index += puzzles.size() / 40 + 1) {
      expect_exact_judging(*kind->analyst(), puzzles[index]);
    }
  }
}

}  // namespace
}  // namespace tabuleiro::club
