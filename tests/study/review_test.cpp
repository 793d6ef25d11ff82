#include "study/review.hpp"

#include <gmock/gmock.h>

namespace tabuleiro::study {
namespace {

/// The mover's chances after the best move, and after the one played.
struct Choice {
  int best = 0;
  int played = 0;
};

/// A game in which the seats take turns from 0, and which `winners` have won.
Review review_of(const std::vector<Choice>& choices, SeatSet winners, bool exact = true) {
  std::vector<Position> positions;
  std::vector<std::optional<Scores>> scores;
  for (const auto& [best, played] : choices) {
    positions.push_back({.view = {.mover = static_cast<Seat>(positions.size() % 2)}});
    scores.emplace_back(Scores{{"best", {best, exact, best}}, {"played", {played, exact, played}}});
  }
  positions.push_back({.outcome = Outcome{winners}});
  scores.emplace_back();
  return make_review(positions, std::vector<std::string>(choices.size(), "played"), scores);
}

TEST(Review, TheGraphFollowsTheFirstSeat) {
  EXPECT_THAT(review_of({{600, 300}, {700, 700}}, {1}).chances, testing::ElementsAre(600, 300, 0));
}

TEST(Review, AVerdictFollowsTheChancesGivenAway) {
  std::vector<Verdict> verdicts;
  for (const auto& move :
       review_of({{500, 500}, {500, 441}, {500, 440}, {500, 380}, {500, 260}}, {}).moves) {
    verdicts.push_back(move->verdict);
  }
  EXPECT_THAT(verdicts, testing::ElementsAre(Verdict::best, Verdict::good, Verdict::inaccuracy,
                                             Verdict::mistake, Verdict::blunder));
}

TEST(Review, ABlunderThatWasForgivenDidNotLoseTheGame) {
  const Review review = review_of({{1000, 0}, {1000, 500}, {500, 0}, {1000, 1000}, {0, 0}}, {1});
  EXPECT_EQ(review.turning_point, (TurningPoint{2, TurningKind::lost_the_game}));
  EXPECT_EQ(review.moves[2]->best.action, "best");
}

TEST(Review, InASlowDeclineTheCostliestMoveLostTheGame) {
  const Review review = review_of({{520, 450}, {550, 550}, {450, 200}, {800, 800}, {200, 90}}, {1});
  EXPECT_EQ(review.turning_point, (TurningPoint{2, TurningKind::lost_the_game}));
}

TEST(Review, AnEstimateIsCorrectedByWhatCameAfter) {
  const Review review = review_of({{500, 520}, {900, 900}}, {1}, false);
  EXPECT_EQ(review.moves[0]->played.worth.chances, 100);
  EXPECT_EQ(review.turning_point, (TurningPoint{0, TurningKind::lost_the_game}));
}

TEST(Review, NoMoveLostAGameThatWasLostFromTheStart) {
  EXPECT_EQ(review_of({{1000, 1000}, {0, 0}, {1000, 1000}}, {0}).turning_point, std::nullopt);
}

TEST(Review, ADrawTurnsOnTheLastWinThatWasMissed) {
  EXPECT_EQ(review_of({{500, 0}, {1000, 500}, {500, 500}}, {}).turning_point,
            (TurningPoint{1, TurningKind::missed_the_win}));
}

}  // namespace
}  // namespace tabuleiro::study
