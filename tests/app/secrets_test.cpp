// Each test plays two games that differ only in a secret, and compares all that is received. Each
// then lets the secret out, to show that the comparison would have noticed.

#include "runtime/secrets.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/match_of.hpp"
#include "games/dino/game.hpp"
#include "games/dino/rules.hpp"
#include "games/war/game.hpp"
#include "watched_table.hpp"

namespace tabuleiro::app {
namespace {

using Witnesses = std::vector<std::string>;

/// Two games, played side by side.
struct Twins {
  Twins(const GameKind& kind, const Seed& seed, const Seed& other_seed)
      : one(kind, seed), other(kind, other_seed) {}

  void play(const Script& script) {
    one.play(script);
    other.play(script);
  }

  /// Who can tell the games apart, after doing all they can to.
  Witnesses told_apart_by(const std::vector<std::string>& guesses) {
    one.pry(guesses);
    other.pry(guesses);
    const std::vector<std::pair<Witness, std::string>> names{{Witness::ana, "ana"},
                                                             {Witness::bia, "bia"},
                                                             {Witness::stranger, "stranger"},
                                                             {Witness::spectator, "spectator"},
                                                             {Witness::bot, "bot"}};
    Witnesses knowing;
    for (const auto& [witness, name] : names) {
      EXPECT_FALSE(one.received_by(witness).empty()) << name;
      if (one.received_by(witness) != other.received_by(witness)) {
        knowing.push_back(name);
      }
    }
    return knowing;
  }

  WatchedTable one;
  WatchedTable other;
};

const Witnesses everyone{"ana", "bia", "stranger", "spectator", "bot"};
const Seed first_seed = derive_seed({}, "secrets");

/// Whether the two seeds give a spectator the same views from the start to the end of `script`.
template <Game G>
bool look_alike(const Seed& seed, const Seed& other_seed, const Script& script) {
  const Setup setup = complete_setup(G::info()).value();
  Chance chance(seed);
  Chance other_chance(other_seed);
  auto state = G::start(setup, chance);
  auto other = G::start(setup, other_chance);
  for (const auto& [seat, text] : script) {
    if (G::view(state, {}) != G::view(other, {})) {
      return false;
    }
    state = G::apply(state, seat, G::parse(text).value(), chance);
    other = G::apply(other, seat, G::parse(text).value(), other_chance);
  }
  return G::view(state, {}) == G::view(other, {});
}

/// A seed whose game is that of `first_seed` throughout `script`, and another after `reveal`.
template <Game G>
Seed seed_that_parts_at(const Script& script, const ScriptedMove& reveal) {
  Script longer = script;
  longer.push_back(reveal);
  for (int attempt = 0; attempt < 1'000'000; ++attempt) {
    const Seed seed = derive_seed(first_seed, std::to_string(attempt));
    if (look_alike<G>(first_seed, seed, script) && !look_alike<G>(first_seed, seed, longer)) {
      return seed;
    }
  }
  throw std::runtime_error("no seed parts there");
}

const std::vector<std::string> war_guesses{"buy 0", "buy 1", "place 0 2 4", "ready"};
const Script first_round{{0, "buy 0"}, {0, "place 0 2 4"}, {0, "ready"},
                         {1, "buy 0"}, {1, "place 0 7 5"}, {1, "ready"}};

/// In round 2, Ana takes one action in one game, and five in the other.
void prepare_differently(Twins& games) {
  games.play(first_round);
  games.one.play({{0, "place 0 2 4"}});
  games.other.play(
      {{0, "sell 0"}, {0, "buy 1"}, {0, "place 0 0 0"}, {0, "withdraw 0"}, {0, "place 0 1 9"}});
}

TEST(SecretsStaySecret, AWarPreparationAndItsLength) {
  Twins games(war::game(), first_seed, first_seed);
  prepare_differently(games);
  EXPECT_EQ(games.told_apart_by(war_guesses), Witnesses{"ana"});
  games.play({{1, "place 0 7 4"}, {0, "ready"}, {1, "withdraw 0"}, {1, "place 0 8 4"}});
  EXPECT_EQ(games.told_apart_by(war_guesses), Witnesses{"ana"});

  games.play({{1, "ready"}});
  EXPECT_EQ(games.told_apart_by(war_guesses), everyone);
}

TEST(SecretsStaySecret, AWarPreparationFromAnOpponentWhoIsReady) {
  Twins games(war::game(), first_seed, first_seed);
  EXPECT_EQ(games.told_apart_by(war_guesses), Witnesses{});
  games.play({{1, "buy 0"}, {1, "place 0 7 4"}, {1, "ready"}});
  games.other.play({{0, "buy 0"}, {0, "place 0 2 4"}});
  EXPECT_EQ(games.told_apart_by(war_guesses), Witnesses{"ana"});
}

TEST(SecretsStaySecret, TheComparisonCatchesALeakOutsideTheView) {
  struct IndiscreetRules : war::Rules {
    static Disclosure disclosure(const State&, const Action&) { return Disclosure::open; }
  };
  const GameKindOf<IndiscreetRules, war::Bot> indiscreet;
  Twins games(indiscreet, first_seed, first_seed);
  prepare_differently(games);
  EXPECT_EQ(games.told_apart_by(war_guesses), (Witnesses{"ana", "bia", "stranger", "spectator"}));
}

TEST(SecretsStaySecret, WarsFutureOffers) {
  Script script = first_round;
  script.insert(script.end(), {{0, "place 0 2 4"}, {0, "ready"}, {1, "place 0 7 4"}});
  const ScriptedMove reveal{1, "ready"};
  Twins games(war::game(), first_seed, seed_that_parts_at<war::Rules>(script, reveal));
  games.play(script);
  EXPECT_EQ(games.told_apart_by(war_guesses), Witnesses{});

  games.play({reveal});
  EXPECT_EQ(games.told_apart_by(war_guesses), everyone);
}

TEST(SecretsStaySecret, DinosUnopenedBoxesAndFutureLava) {
  // One eruption that is the same in both games, and all the moves up to the next.
  const Script script{{0, "n"},    {1, "n"},    {2, "s"},   {3, "s"},
                      {0, "wait"}, {1, "wait"}, {2, "wait"}};
  const ScriptedMove reveal{3, "wait"};
  const Seed other_seed = seed_that_parts_at<dino::Rules>(script, reveal);
  Chance chance(first_seed);
  Chance other_chance(other_seed);
  ASSERT_NE(dino::classic::start(chance).contents, dino::classic::start(other_chance).contents);

  const std::vector<std::string> guesses{"wait", "capture"};
  Twins games(dino::game(), first_seed, other_seed);
  games.play(script);
  EXPECT_EQ(games.told_apart_by(guesses), Witnesses{});

  games.play({reveal});
  EXPECT_EQ(games.told_apart_by(guesses), (Witnesses{"ana", "bia", "stranger", "spectator"}));
}

/// An island tells two seeds apart at once, so this draws only its secrets from the table's.
struct OneIslandRules : dino::Rules {
  static State start(const Setup& /*setup*/, Chance& chance) {
    Chance same(Seed{7});
    dino::expedition::State state = dino::expedition::start(same);
    state.contents =
        dino::BoxContents::fill(state.position.boxes, dino::expedition::surprise_kinds, chance);
    return state;
  }
};

/// Brown walks up to a box, and lava flows once.
const Script expedition_opening{{0, "wait"}, {1, "w"}, {2, "wait"}, {3, "wait"},
                                {0, "wait"}, {1, "w"}, {2, "wait"}, {3, "wait"}};

void expect_expedition_secret_until(const Script& script, const ScriptedMove& reveal) {
  const GameKindOf<OneIslandRules, dino::Bot> kind;
  Twins games(kind, first_seed, seed_that_parts_at<OneIslandRules>(script, reveal));
  const std::vector<std::string> guesses{"wait", "s"};
  games.play(script);
  EXPECT_EQ(games.told_apart_by(guesses), Witnesses{});

  games.play({reveal});
  EXPECT_THAT(games.told_apart_by(guesses),
              testing::IsSupersetOf({"ana", "bia", "stranger", "spectator"}));
}

TEST(SecretsStaySecret, AnExpeditionsUnopenedBoxes) {
  Script script = expedition_opening;
  script.push_back({0, "wait"});
  expect_expedition_secret_until(script, {1, "w"});
}

TEST(SecretsStaySecret, AnExpeditionsLavaBeyondTheCracks) {
  Script script = expedition_opening;
  for (int turn = 0; turn < 7; ++turn) {
    script.push_back({turn % 4, "wait"});
  }
  expect_expedition_secret_until(script, {3, "wait"});
}

}  // namespace
}  // namespace tabuleiro::app
