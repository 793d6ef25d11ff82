#include "table/skill.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "game/ruleset.hpp"
#include "games/all_games.hpp"

namespace tabuleiro {
namespace {

// The worked figures are those of OpenSkill (github.com/philihp/openskill.js), from its README and
// its tests of `rate`. They use the paper's defaults.
constexpr SkillModel papers_model{.luck = 25.0 / 6, .damped = true, .losers_draw = true};
constexpr Skill papers_newcomer{25, 25.0 / 3};

void expect_skills(const std::vector<Placing>& players, const std::vector<Skill>& published,
                   double tolerance = 1e-9, const SkillModel& model = papers_model) {
  const auto skills = after_game(players, model);
  ASSERT_EQ(skills.size(), published.size());
  for (std::size_t index = 0; index < skills.size(); ++index) {
    EXPECT_NEAR(skills[index].value, published[index].value, tolerance) << index;
    EXPECT_NEAR(skills[index].deviation, published[index].deviation, tolerance) << index;
  }
}

TEST(Skill, TwoNewcomersGetThePublishedFigures) {
  expect_skills({{papers_newcomer, 1}, {papers_newcomer, 2}},
                {{27.63523138347365, 8.065506316323548}, {22.36476861652635, 8.065506316323548}});
}

TEST(Skill, FourUnequalPlayersGetThePublishedFigures) {
  expect_skills(
      {{{29.182, 4.782}, 1}, {{27.174, 4.922}, 2}, {{16.672, 6.217}, 3}, {papers_newcomer, 4}},
      {{30.209971908310553, 4.764898977359521},
       {27.64460833689499, 4.882789305097372},
       {17.403586731283518, 6.100723440599442},
       {19.214790707434826, 7.8542613981643985}});
}

TEST(Skill, TiesGetThePublishedFigures) {
  const Skill same = papers_newcomer;
  expect_skills({{same, 2}, {same, 4}, {same, 2}, {same, 1}},
                {{24.689, 8.179}, {22.826, 8.179}, {24.689, 8.179}, {27.795, 8.263}}, 5e-4);
  expect_skills({{{10, 8}, 1}, {{5, 10}, 2}, {{0, 12}, 2}},
                {{11.942833056030613, 7.926463661123746},
                 {2.938193791485662, 9.65347573412201},
                 {-1.4023734358082325, 11.323360667700934}});
}

TEST(Skill, DriftGetsThePublishedFigures) {
  SkillModel model = papers_model;
  model.drift = 0.3;
  expect_skills(
      {{{25, 3}, 1}, {{25, 3}, 2}},
      {{25.624880438870754, 2.9879993738476953}, {24.375119561129246, 2.9879993738476953}}, 1e-9,
      model);
}

TEST(Skill, AMarkNeverMovesAndNoLoserGains) {
  const Skill mark{1500, 0};
  const std::vector<Placing> players{{mark, 0}, {{900, 200}, 1}, {{2100, 200}, 1}, {mark, 1}};
  const auto skills = after_game(players);
  EXPECT_EQ(skills[0], mark);
  EXPECT_LT(skills[1].value, 900);
  EXPECT_LT(skills[2].value, 2100);
  EXPECT_EQ(skills[3], mark);
}

/// Plays a bot of a known strength against marks of 1500, and rates it.
Skill after_games_against_marks(Skill skill, double strength, int rivals, int games,
                                std::mt19937& random) {
  const double chance = 1 / (1 + rivals * std::exp((1500 - strength) / points_per_logit));
  for (int game = 0; game < games; ++game) {
    const bool won = static_cast<double>(random()) < chance * 0x1p32;
    std::vector<Placing> players(rivals + 1, {{1500, 0}, 1});
    players[0].skill = skill;
    players[won ? 0 : 1].place = 0;
    skill = after_game(players)[0];
  }
  return skill;
}

TEST(Skill, TheIntervalHoldsTheTrueStrengthAbout19TimesIn20) {
  std::mt19937 random(1);
  for (const int rivals : {1, 3}) {
    int held = 0;
    for (int bot = 0; bot < 400; ++bot) {
      const double strength = 1300 + bot;
      const Skill skill = after_games_against_marks({}, strength, rivals, 60, random);
      held += std::abs(skill.value - strength) <= skill.margin() ? 1 : 0;
    }
    EXPECT_NEAR(held, 380, 14) << rivals;
  }
}

TEST(Skill, ABotThatIsImprovedRisesHoweverLongItHasPlayed) {
  std::mt19937 random(2);
  const Skill before = after_games_against_marks({}, 1400, 1, 5000, random);
  EXPECT_NEAR(before.value, 1400, 80);
  EXPECT_NEAR(after_games_against_marks(before, 1700, 1, 300, random).value, 1700, 80);
}

TEST(Skill, EveryGameMarksItsLevelsInOrderAndANewBotMayBeAnyOfThem) {
  for (const Ruleset& rules : rulesets_of(games::all_games())) {
    const LevelMarks& marks = rules.level_marks;
    EXPECT_TRUE(std::ranges::is_sorted(marks)) << rules.id;
    EXPECT_EQ(level_mark(marks, 0), (Skill{800, 0})) << rules.id;
    const Skill bot = unknown_bot(marks);
    EXPECT_LE(level_mark(marks, top_bot_level).value, bot.value + 2 * bot.deviation) << rules.id;
  }
}

}  // namespace
}  // namespace tabuleiro
