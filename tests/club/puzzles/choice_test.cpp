#include "club/puzzles/choice.hpp"

#include <set>

#include <gtest/gtest.h>

namespace tabuleiro::club {
namespace {

/// Rated 600, 610 and so on.
std::vector<Puzzle> ladder_of(int count) {
  std::vector<Puzzle> set;
  set.reserve(count);
  for (int index = 0; index < count; ++index) {
    set.push_back({.id = std::to_string(index), .rating = 600 + 10 * index});
  }
  return set;
}

TEST(NextPuzzle, ANewcomerClimbsFromTheEasiestToTheirRating) {
  const std::vector<Puzzle> set = ladder_of(150);
  std::map<std::string, Time> tried;
  EXPECT_EQ(&choose_next(set, nobody, 1500, tried), &choose_next(set, 7, 1500, tried));
  EXPECT_LE(choose_next(set, 7, 1500, tried).rating, 640);
  while (tried.size() < 6) {
    tried[choose_next(set, 7, 1500, tried).id] = {};
  }
  EXPECT_NEAR(choose_next(set, 7, 1500, tried).rating, 1500, 50);
  EXPECT_NEAR(choose_next(set, 7, 900, tried).rating, 900, 50);
}

TEST(NextPuzzle, ANewcomerGetsTheShortestOfThoseAsEasy) {
  std::vector<Puzzle> set = ladder_of(5);
  for (Puzzle& puzzle : set) {
    puzzle.solution.resize(puzzle.id == "3" ? 1 : 3);
  }
  EXPECT_EQ(choose_next(set, 7, 1000, {}).id, "3");
}

TEST(NextPuzzle, NoneComesAgainUntilAllAreTriedAndThenTheOldestDoes) {
  const std::vector<Puzzle> set = ladder_of(30);
  std::map<std::string, Time> tried;
  std::vector<std::string> order;
  for (int turn = 0; turn < 33; ++turn) {
    order.push_back(choose_next(set, 7, 700, tried).id);
    tried[order.back()] = Time(Millis(turn));
  }
  EXPECT_EQ(tried.size(), 30);
  EXPECT_EQ(order[30], order[0]);
  EXPECT_EQ(order[32], order[2]);
}

TEST(DailyPuzzle, IsFairlyEasyAndRepeatsOnlyAfterAllTheOthers) {
  const std::vector<Puzzle> set = ladder_of(120);
  std::set<int> ratings;
  for (int day = 20'000; day < 20'045; ++day) {
    ratings.insert(choose_daily({set}, day)->rating);
  }
  EXPECT_EQ(ratings.size(), 45);
  EXPECT_EQ(*ratings.begin(), 750);
  EXPECT_EQ(*ratings.rbegin(), 1190);
  EXPECT_NE(choose_daily({std::span(set).first(1)}, 1), nullptr);
  EXPECT_EQ(choose_daily({std::span(set).first(0)}, 1), nullptr);
}

}  // namespace
}  // namespace tabuleiro::club
