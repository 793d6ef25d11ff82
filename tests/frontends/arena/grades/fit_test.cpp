#include "frontends/arena/grades/fit.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include <gtest/gtest.h>

namespace tabuleiro::arena {
namespace {

constexpr Skill unknown{1500, 700};

std::vector<Bout> wins_and_losses(int wins, int losses, const std::vector<int>& players) {
  std::vector<Bout> bouts(wins, {players, {0}});
  bouts.insert(bouts.end(), losses, {players, {1}});
  return bouts;
}

TEST(Fit, TenWinsForEachLossAre400PointsAboveAMark) {
  const auto ratings = fit_ratings({unknown, {1200, 0}}, wins_and_losses(1000, 100, {0, 1}));
  EXPECT_NEAR(ratings[0].value, 1600, 0.5);
  // 1.96 standard errors of the log-odds, which are sqrt(1/1000 + 1/100).
  EXPECT_NEAR((ratings[0].high - ratings[0].low) / 2, 35.7, 0.5);
  EXPECT_EQ(ratings[1], (FittedRating{1200, 1200, 1200}));
}

TEST(Fit, AQuarterOfTheWinsAmongFourIsTheirEqual) {
  const Skill mark{1300, 0};
  const auto ratings =
      fit_ratings({unknown, mark, mark, mark}, wins_and_losses(250, 750, {0, 1, 2, 3}));
  EXPECT_NEAR(ratings[0].value, 1300, 0.5);
}

TEST(Fit, APerfectScoreIsFiniteAndSurerOfItsFloorThanOfItsCeiling) {
  const FittedRating best = fit_ratings({unknown, {1500, 0}}, wins_and_losses(20, 0, {0, 1}))[0];
  EXPECT_GT(best.low, 1800);
  EXPECT_GT(best.high - best.value, 2 * (best.value - best.low));
  EXPECT_LT(best.high, 3500);
}

/// Three marks and eight students of known strengths, in games of `size` players drawn at random.
struct SimulatedClass {
  SimulatedClass(int size, int games, std::mt19937& random) {
    const auto fraction = [&] { return static_cast<double>(random()) / 0x1p32; };
    while (strengths.size() < 11) {
      strengths.push_back(1000 + 1000 * fraction());
      priors.push_back(unknown);
    }
    while (std::ssize(bouts) < games) {
      Bout& bout = bouts.emplace_back();
      std::vector<double> odds{0};
      while (std::ssize(bout.players) < size) {
        if (const int player = static_cast<int>(random() % strengths.size());
            std::ranges::count(bout.players, player) == 0) {
          bout.players.push_back(player);
          odds.push_back(odds.back() + std::pow(10, strengths[player] / 400));
        }
      }
      const auto winner = std::ranges::upper_bound(odds, fraction() * odds.back());
      bout.first = {bout.players[winner - odds.begin() - 1]};
    }
  }

  std::vector<double> strengths{1100, 1500, 1900};
  std::vector<Skill> priors{{1100, 0}, {1500, 0}, {1900, 0}};
  std::vector<Bout> bouts;
};

TEST(Fit, TheOrderOfTheGamesChangesNothing) {
  std::mt19937 random(1);
  SimulatedClass school(4, 200, random);
  const auto ratings = fit_ratings(school.priors, school.bouts);
  std::ranges::reverse(school.bouts);
  EXPECT_EQ(fit_ratings(school.priors, school.bouts), ratings);
}

TEST(Fit, TheIntervalHoldsTheTrueStrengthAbout19TimesIn20) {
  std::mt19937 random(2);
  for (const int size : {2, 4}) {
    int held = 0;
    for (int year = 0; year < 125; ++year) {
      const SimulatedClass school(size, 150, random);
      const auto ratings = fit_ratings(school.priors, school.bouts);
      for (std::size_t student = 3; student < ratings.size(); ++student) {
        const double strength = school.strengths[student];
        held += ratings[student].low <= strength && strength <= ratings[student].high ? 1 : 0;
      }
    }
    RecordProperty("held_of_1000_among_" + std::to_string(size), held);
    EXPECT_NEAR(held, 950, 25) << size;
  }
}

}  // namespace
}  // namespace tabuleiro::arena
