#pragma once

#include <algorithm>

#include <boost/json/value.hpp>
#include <gtest/gtest.h>

#include "games/war/rules.hpp"
#include "games/war/simulator.hpp"

namespace tabuleiro::war {

class WarRules : public testing::Test {
protected:
  /// Plays each action in turn, and returns false at the first that is refused.
  bool play(Seat seat, std::initializer_list<std::string_view> texts) {
    return std::ranges::all_of(texts, [&](std::string_view text) {
      const Action action = Rules::parse(text).value();
      if (std::ranges::count(Rules::legal_actions(state, seat), action) == 0) {
        return false;
      }
      state = Rules::apply(state, seat, action, chance);
      return true;
    });
  }

  /// Plays a round with just these pieces, from no gold.
  void play_round(std::string_view battle) {
    const Armies armies = parse_battle(battle, state.shop.figures()).value();
    for (Player& player : state.players) {
      player.gold = 0;
      player.hand = {};
      for (const auto& [kind, cell, star] : armies[player.side]) {
        player.hand[*player.first_empty_slot()] = HandPiece{kind, cell, star};
      }
    }
    ASSERT_TRUE(play(blue, {"ready"}) && play(red, {"ready"}));
  }

  BySide<int> gold() const { return {state.players[blue].gold, state.players[red].gold}; }
  BySide<int> trophies() const {
    return {state.players[blue].trophies, state.players[red].trophies};
  }
  boost::json::value seen_by(Viewer viewer, std::string_view pointer) const {
    return Rules::to_json(Rules::view(state, viewer)).at_pointer(pointer);
  }

  Chance chance{1};
  Rules::State state{.shop = {.offers = {Kind::knight, Kind::archer, Kind::orc}}};
};

}  // namespace tabuleiro::war
