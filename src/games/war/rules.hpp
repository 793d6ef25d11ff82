#pragma once

#include "game/game.hpp"
#include "game/sighting.hpp"
#include "games/war/view.hpp"

namespace tabuleiro::war {

/// Medium War as a `Game`; see docs/players/rules/war.md and war-legends.md.
struct Rules {
  struct State {
    int round = 1;
    /// As the round began, when it is the same for both sides.
    Shop shop;
    /// What each side's rerolls bring. They are drawn with the shop, so that a reroll draws nothing
    /// and can neither change nor tell the other side's.
    BySide<std::array<Offers, most_rerolls>> reserves{};
    BySide<Player> players{{{.side = blue}, {.side = red}}};
    /// The players as the round began, which is all that others see of them.
    BySide<Player> revealed = players;
    /// The piece of each action that handles one, in order.
    BySide<std::vector<Kind>> handled;
    /// How many of those came before this round.
    BySide<std::size_t> handled_revealed{};
    LastBattle last_battle;
    bool over = false;

    /// What `side` buys from now.
    Shop shop_of(Seat side) const {
      const int rerolls = players[side].rerolls;
      return {shop.figure_set, rerolls == 0 ? shop.offers : reserves[side][rerolls - 1]};
    }

    bool operator==(const State&) const = default;
  };
  using Action = war::Action;
  using View = war::View;

  static const GameInfo& info();
  static State start(const Setup& setup, Chance& chance);
  static SeatSet to_act(const State& state);
  static std::vector<Action> legal_actions(const State& state, Seat seat);
  /// The second `ready` also fights the battle, settles it and opens the next round.
  static State apply(const State& state, Seat seat, const Action& action, Chance& chance);
  static Disclosure disclosure(const State& after, const Action& action);
  /// The length of the battle that `action` set off, with time to take in its result.
  static int playback_ms(const State& after, const Action& action);
  static std::vector<Action> overtime_actions(const State& state, Seat seat);
  static View view(const State& state, Viewer viewer);
  static boost::json::value to_json(const View& view);
  static std::string picture(const View& view);
  /// Starts from the opening of the round, and guesses a whole preparation for each unseen side.
  static Guesswork<State> imagine(const Sighting& seen, Chance& chance);
  /// The trophies.
  static std::vector<int> scores(const State& state);
  static std::optional<Outcome> outcome(const State& state);
  static std::optional<Action> parse(std::string_view text) { return parse_action(text); }
  static std::string notate(const Action& action) { return notate_action(action); }
};

}  // namespace tabuleiro::war
