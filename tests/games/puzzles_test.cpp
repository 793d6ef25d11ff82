#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "game/puzzle_proof.hpp"
#include "games/all_games.hpp"
#include "support/effort.hpp"

namespace tabuleiro::games {
namespace {

const GameKind& kind_of(std::string_view game) {
  return *all_games().find(game).value();
}

std::optional<ProvenPuzzle> prove(std::string_view game, std::string_view text) {
  const Analyst& analyst = *kind_of(game).analyst();
  return prove_puzzle(analyst, analyst.read(text).value().line.log);
}

class BuiltInPuzzles : public testing::TestWithParam<const char*> {
protected:
  /// Drawn by a fixed seed. PUZZLES=N chooses how many.
  std::vector<Puzzle> sample() {
    const char* asked = std::getenv("PUZZLES");
    const int size = asked != nullptr ? parse_natural(asked).value() : effort(150, 15);
    std::vector<Puzzle> left = puzzles;
    std::vector<Puzzle> drawn;
    while (std::ssize(drawn) < size && !left.empty()) {
      drawn.push_back(chance.pick(left));
      std::erase(left, drawn.back());
    }
    return drawn;
  }

  const Analyst& analyst = *kind_of(GetParam()).analyst();
  const std::vector<Puzzle>& puzzles = analyst.puzzles();
  Chance chance{17};
};

TEST_P(BuiltInPuzzles, AreManyAllDifferentAndFromEasyToHard) {
  std::set<std::string> ids;
  std::map<int, int> bands;
  for (const Puzzle& puzzle : puzzles) {
    ids.insert(puzzle.id);
    ++bands[puzzle.rating / 400];
  }
  EXPECT_EQ(ids.size(), puzzles.size());
  EXPECT_GE(puzzles.size(), GetParam() == std::string_view("velha") ? 20U : 2000U);
  EXPECT_TRUE(std::ranges::is_sorted(puzzles, {}, &Puzzle::rating));
  EXPECT_EQ(puzzles.front().rating, 600);
  EXPECT_GE(puzzles.back().rating, 2000);
  for (const auto& [band, count] : bands) {
    EXPECT_LT(count, std::ssize(puzzles) / 2) << band;
  }
}

TEST_P(BuiltInPuzzles, ASeededSampleIsProvenAfresh) {
  for (const Puzzle& puzzle : sample()) {
    SCOPED_TRACE(write_puzzle(puzzle));
    Puzzle afresh = prove_puzzle(analyst, puzzle.log).value().puzzle;
    afresh.rating = puzzle.rating;
    EXPECT_EQ(afresh, puzzle);
  }
}

TEST_P(BuiltInPuzzles, ASolutionEndsTheGameInTurnsWithItsGoal) {
  for (const Puzzle& puzzle : sample()) {
    SCOPED_TRACE(write_puzzle(puzzle));
    Line line{.log = puzzle.log};
    line.log.insert(line.log.end(), puzzle.solution.begin(), puzzle.solution.end());
    const std::vector<Position> positions = analyst.replay(line).value();
    const Seat solver = positions[puzzle.log.size()].view.mover.value();
    for (std::size_t step = 0; step < puzzle.solution.size(); ++step) {
      EXPECT_EQ(positions[puzzle.log.size() + step].view.mover == solver, step % 2 == 0);
    }
    EXPECT_EQ(positions.back().outcome.value().winners,
              puzzle.goal == PuzzleGoal::win ? SeatSet{solver} : SeatSet{});
    if (puzzle.moves) {
      EXPECT_EQ(std::ssize(puzzle.solution), 2 * *puzzle.moves - 1);
    }
  }
}

TEST_P(BuiltInPuzzles, WhoeverKeepsTheGoalByAnyWayIsJudgedExactly) {
  for (const Puzzle& puzzle : sample()) {
    Line line{.log = puzzle.log};
    const std::optional<Seat> solver = analyst.look_ahead(line).front().mover;
    while (const std::optional<Seat> mover = analyst.look_ahead(line).front().mover) {
      Scores scores = analyst.appraise(line, {puzzle_effort});
      ASSERT_TRUE(std::ranges::all_of(scores, &Worth::exact, &ScoredAction::worth))
          << testing::PrintToString(line.log);
      std::erase_if(scores, [&, best = scores.front().worth](const ScoredAction& each) {
        return mover == solver ? each.worth.chances < best.chances : each.worth != best;
      });
      line.log.push_back(chance.pick(scores).action);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, BuiltInPuzzles, testing::Values("velha", "lig4", "reversi"),
                         [](const auto& game) { return std::string(game.param); });

TEST(PuzzleProof, TheOnlyDrawIsAPuzzle) {
  const Puzzle puzzle = prove("velha", "0").value().puzzle;
  EXPECT_EQ(puzzle.solution.front(), "4");
  EXPECT_EQ(puzzle.goal, PuzzleGoal::draw);
  EXPECT_EQ(puzzle.moves, std::nullopt);
}

TEST(PuzzleProof, SeveralAnswersALostGameAndALoneBlockAreNoPuzzles) {
  EXPECT_FALSE(prove("velha", "4"));
  EXPECT_FALSE(prove("velha", "410"));
  EXPECT_FALSE(prove("velha", "041"));
}

TEST(PuzzleProof, MirrorImagesAndTranspositionsShareAnId) {
  const std::string id = prove("velha", "0314").value().puzzle.id;
  EXPECT_EQ(prove("velha", "1403").value().puzzle.id, id);
  EXPECT_EQ(prove("velha", "2514").value().puzzle.id, id);
  EXPECT_NE(prove("velha", "0").value().puzzle.id, id);
}

TEST(PuzzleProof, ALostDefenderStillBlocksOneThreat) {
  const Analyst& analyst = *kind_of("velha").analyst();
  for (const Puzzle& puzzle : analyst.puzzles()) {
    if (puzzle.moves == 2) {
      Line instead{.log = puzzle.log};
      instead.log.insert(instead.log.end(),
                         {puzzle.solution[0], puzzle.solution[2], puzzle.solution[1]});
      EXPECT_TRUE(analyst.replay(instead).value().back().outcome) << write_puzzle(puzzle);
    }
  }
}

TEST(PuzzleProof, TheMoreBotsFailTheHigherTheRating) {
  const GameKind& velha = kind_of("velha");
  EXPECT_EQ(first_rating(velha, prove("velha", "0314").value()), 600);
  EXPECT_GT(first_rating(velha, prove("velha", "0").value()), 1200);
}

TEST(PuzzleProof, AStoppedProofGivesNothing) {
  std::stop_source stop;
  stop.request_stop();
  const Analyst& analyst = *kind_of("lig4").analyst();
  EXPECT_FALSE(prove_puzzle(analyst, analyst.puzzles().back().log, stop.get_token()));
}

}  // namespace
}  // namespace tabuleiro::games
