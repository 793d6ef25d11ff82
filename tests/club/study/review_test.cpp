#include "club/study/review.hpp"

#include <gmock/gmock.h>

#include "club/study/scorer.hpp"
#include "games/lig4/game.hpp"
#include "games/velha/game.hpp"

namespace tabuleiro::club::study {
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
  return make_review({positions, std::vector<std::string>(choices.size(), "played"), scores});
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

Review review_by_engine(const GameKind& kind, std::string_view text,
                        const std::optional<EarlyEnd>& end = {}) {
  const Analyst& analyst = *kind.analyst();
  const Line line = analyst.read(text)->line;
  ScoredGame game{analyst.replay(line).value(), line.log, {}, analyst.info().scale, end};
  for (std::size_t length = 0; length <= line.log.size(); ++length) {
    game.scores.emplace_back(analyst.appraise(line.first(length), {.level = 8}));
  }
  return make_review(game);
}

/// Of a game of one move, whose scores are in whole pieces and whose result was never in doubt.
Review review_of_margins(int best, int played) {
  const int chances = best > 0 ? 1000 : 0;
  const Scores scores{{"best", {100 * best, true, chances}},
                      {"played", {100 * played, true, chances}}};
  return make_review({.positions = {{.view = {.mover = 0}}, {.outcome = Outcome{}}},
                      .log = {"played"},
                      .scores = {scores, std::nullopt},
                      .scale = Scale::margin});
}

TEST(Review, TheWinnersMoveNeverLostTheGame) {
  // The second move loses by force.
  const auto turning_point = [](const EarlyEnd& end) {
    return review_by_engine(velha::game(), "031", end).turning_point;
  };
  EXPECT_EQ(turning_point({"resignation", {0}}), (TurningPoint{1, TurningKind::lost_the_game}));
  EXPECT_EQ(turning_point({"resignation", {1}}), std::nullopt);
  EXPECT_EQ(turning_point({"timeout", {1}}), std::nullopt);
  EXPECT_EQ(turning_point({"agreement", {}}), std::nullopt);
}

TEST(Review, AMissedBlockIsAFaultEvenInALostGame) {
  // The block would have held out for seven more moves here, and for one more in Velha.
  EXPECT_EQ(review_by_engine(lig4::game(), "4141414").moves[5]->verdict, Verdict::mistake);
  EXPECT_EQ(review_by_engine(velha::game(), "03142").moves[3]->verdict, Verdict::mistake);
}

TEST(Review, AVerdictFollowsTheMovesOfResistanceGivenAway) {
  const auto verdict = [](int longest, int played) {
    const Scores scores{{"best", {-100, true, 0}, longest}, {"played", {-200, true, 0}, played}};
    const Review review =
        make_review({.positions = {{.view = {.mover = 0}}, {.outcome = Outcome{}}},
                     .log = {"played"},
                     .scores = {scores, std::nullopt}});
    return review.moves[0]->verdict;
  };
  EXPECT_EQ(verdict(14, 12), Verdict::good);
  EXPECT_EQ(verdict(14, 11), Verdict::inaccuracy);
  EXPECT_EQ(verdict(14, 8), Verdict::mistake);
  EXPECT_EQ(verdict(14, 4), Verdict::blunder);
}

TEST(Review, AVerdictFollowsThePiecesGivenAwayInADecidedGame) {
  EXPECT_EQ(review_of_margins(-10, -14).moves[0]->verdict, Verdict::good);
  EXPECT_EQ(review_of_margins(-10, -16).moves[0]->verdict, Verdict::inaccuracy);
  EXPECT_EQ(review_of_margins(-10, -22).moves[0]->verdict, Verdict::mistake);
  EXPECT_EQ(review_of_margins(-10, -32).moves[0]->verdict, Verdict::blunder);
}

TEST(Review, AWinThatOnlyShrankWasNotMissed) {
  const Review review = review_of_margins(40, 10);
  EXPECT_EQ(review.moves[0]->verdict, Verdict::blunder);
  EXPECT_EQ(review.turning_point, std::nullopt);
}

}  // namespace
}  // namespace tabuleiro::club::study
