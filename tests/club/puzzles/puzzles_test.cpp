#include "club/puzzles/puzzles.hpp"

#include <gtest/gtest.h>

#include "games/lig4/game.hpp"
#include "games/velha/game.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

class PuzzlesTest : public testing::Test {
protected:
  PuzzlesTest() { node.loop.time = start_of_puzzle_day(20'000); }

  template <class T>
  T seen_by(UserId user, std::function<Result<T>(const PuzzleShelf&)> read) {
    return node.loop.await<T>([&](const auto& reply) { puzzles.look<T>(user, read, reply); })
        .value();
  }
  SetPuzzle next(UserId user) {
    return seen_by<SetPuzzle>(user, [](const PuzzleShelf& shelf) { return shelf.next("velha"); });
  }
  SetPuzzle daily(UserId user) {
    return seen_by<SetPuzzle>(user, [](const PuzzleShelf& shelf) { return shelf.find("daily"); });
  }
  PuzzleStanding standing(UserId user) {
    return seen_by<PuzzleStanding>(user, [](const PuzzleShelf& shelf) { return shelf.standing(); });
  }
  double rating(UserId user) { return standing(user).ratings.at("velha").value; }

  Result<PuzzleAnswer> play(UserId user, const SetPuzzle& set,
                            const std::vector<std::string>& moves) {
    node.loop.time += Millis(1);
    return node.loop.await<PuzzleAnswer>([&](const auto& reply) {
      puzzles.play({"home", user}, set.puzzle.id, moves, reply);
    });
  }
  PuzzleAnswer solve(UserId user, const SetPuzzle& set) {
    std::vector<std::string> moves;
    for (std::size_t step = 0; step < set.puzzle.solution.size(); step += 2) {
      moves.push_back(set.puzzle.solution[step]);
    }
    return play(user, set, moves).value();
  }
  Result<PuzzleAnswer> miss(UserId user, const SetPuzzle& set) {
    const auto& targets = set.view.targets;
    return play(user, set, {targets[targets[0].action == set.puzzle.solution[0] ? 1 : 0].action});
  }

  void merge(UserId guest, UserId player) {
    const auto work = [=](Store& store) -> Result<> {
      pass_puzzles(store, guest, player);
      return {};
    };
    ASSERT_TRUE(node.loop.await<void>(
        [&](const auto& reply) { node.club.services.writer.run<void>(work, reply); }));
  }

  Catalogue games{{&velha::game(), &lig4::game()}};
  TemporaryFolder folder;
  TestClub node{folder.path(), games};
  Puzzles puzzles{node.club.services};
  UserId ana = node.guest("Ana").user.id;
  UserId bia = node.guest("Bia").user.id;
};

TEST_F(PuzzlesTest, ANewcomerGetsAWinInOneUntilTheyTryIt) {
  const SetPuzzle first = next(ana);
  EXPECT_EQ(first.puzzle.moves, 1);
  EXPECT_EQ(next(ana).puzzle, first.puzzle);
  miss(ana, first).value();
  EXPECT_NE(next(ana).puzzle, first.puzzle);
}

TEST_F(PuzzlesTest, SolvingCountsOnceHoweverOftenItIsSent) {
  const SetPuzzle set = next(ana);
  const PuzzleAnswer answer = solve(ana, set);
  EXPECT_GT(answer.attempt->change, 0);
  EXPECT_EQ(answer.origin->log, set.puzzle.log);
  const double once = rating(ana);
  EXPECT_EQ(solve(ana, set).attempt->change, answer.attempt->change);
  miss(ana, set).value();
  EXPECT_EQ(rating(ana), once);
  EXPECT_EQ(standing(ana).streak.run, 1);
}

TEST_F(PuzzlesTest, AMissEndsTheRunAndSolvingAfterItIsUnrated) {
  solve(ana, next(ana));
  solve(ana, next(ana));
  const SetPuzzle set = next(ana);
  const PuzzleAnswer missed = miss(ana, set).value();
  EXPECT_LT(missed.attempt->change, 0);
  EXPECT_FALSE(missed.origin);
  const double fallen = rating(ana);
  EXPECT_FALSE(solve(ana, set).attempt->solved_first);
  EXPECT_EQ(rating(ana), fallen);
  EXPECT_EQ(standing(ana).streak.run, 0);
  EXPECT_EQ(standing(ana).streak.best_run, 2);
}

TEST_F(PuzzlesTest, ANewcomersSlipAtTheEasiestPuzzleCostsForty) {
  EXPECT_EQ(miss(ana, next(ana)).value().attempt->change, -40);
  EXPECT_EQ(rating(ana), 960);
}

TEST_F(PuzzlesTest, AMissThatCouldNotBeStoredIsNotTold) {
  const SetPuzzle set = next(ana);
  node.faults.next = CommitFaults::Failure::before_commit;
  EXPECT_EQ(code_of(miss(ana, set)), "unavailable");
}

TEST_F(PuzzlesTest, AUsedUpShareRefusesRightAndWrongMovesAlike) {
  const SetPuzzle set = daily(ana);
  node.club.services.shares.charge({"home", ana}, 2 * Shares::for_a_user);
  EXPECT_EQ(code_of(miss(ana, set)), "too_many_requests");
  EXPECT_EQ(code_of(play(ana, set, {set.puzzle.solution[0]})), "too_many_requests");
}

TEST_F(PuzzlesTest, TheDayTurnsAtMidnightInBrasiliaOnEveryNode) {
  using namespace std::chrono_literals;
  const Time utc_midnight{std::chrono::days(20'001)};
  const Puzzle todays = daily(nobody).puzzle;
  node.loop.time = utc_midnight + 3h - 1ms;
  EXPECT_EQ(daily(ana).puzzle, todays);

  TestClub other(folder.path(), games);
  Puzzles others(other.club.services);
  other.loop.time = utc_midnight;
  const auto read = [](const PuzzleShelf& shelf) { return shelf.find("daily"); };
  const Result<SetPuzzle> there = other.loop.await<SetPuzzle>(
      [&](const auto& reply) { others.look<SetPuzzle>(bia, read, reply); });
  EXPECT_EQ(there.value().puzzle, todays);

  node.loop.time += 1ms;
  EXPECT_NE(daily(ana).puzzle, todays);
}

TEST_F(PuzzlesTest, DaysInARowLastUntilADayGoesByUnsolved) {
  for (int day = 0; day < 2; ++day) {
    EXPECT_FALSE(daily(ana).solved);
    miss(ana, daily(ana)).value();
    solve(ana, daily(ana));
    solve(ana, daily(ana));
    EXPECT_TRUE(daily(ana).solved);
    node.loop.time += std::chrono::days(1);
  }
  EXPECT_EQ(standing(ana).streak.days, 2);
  node.loop.time += std::chrono::days(1);
  EXPECT_EQ(standing(ana).streak.days, 0);
  EXPECT_EQ(solve(ana, daily(ana)).standing.streak.days, 1);
}

TEST_F(PuzzlesTest, AGuestsFirstTriesCountForTheAccountUnlessItHasItsOwn) {
  const SetPuzzle shared = next(ana);
  solve(ana, shared);
  const double before = rating(ana);
  miss(bia, shared).value();
  merge(bia, ana);
  EXPECT_EQ(rating(ana), before);

  const SetPuzzle spoilt = next(ana);
  miss(bia, spoilt).value();
  merge(bia, ana);
  const double after = rating(ana);
  EXPECT_LT(after, before);
  solve(ana, spoilt);
  merge(bia, ana);
  EXPECT_EQ(rating(ana), after);
  EXPECT_TRUE(standing(bia).ratings.empty());
}

TEST_F(PuzzlesTest, AGuestsDayJoinsTheAccountsDays) {
  solve(ana, daily(ana));
  node.loop.time += std::chrono::days(1);
  solve(bia, daily(bia));
  merge(bia, ana);
  EXPECT_EQ(standing(ana).streak.days, 2);
  EXPECT_EQ(standing(ana).streak.run, 2);
  EXPECT_TRUE(daily(ana).solved);
}

}  // namespace
}  // namespace tabuleiro::club
