#pragma once

#include <array>
#include <stdexcept>

#include <boost/json/value.hpp>

#include "game/game.hpp"

namespace tabuleiro::toy {

enum class Flaw {
  none,
  option_throws,
  endless,
  no_outcome,
  no_actions,
  repeated_action,
  misread_action,
  junk_throws,
  impure,
  order_matters,
  shows_pick,
  shows_target,
  bot_cheats,
  bot_idles,
};

/// The one fault that the toy has. It is a variable so that the checker is compiled only once.
inline Flaw flaw = Flaw::none;

/// Both seats at once guess a hidden coin: they pick a side in secret as often as they like, and
/// then lock it in. Whoever is right wins.
struct Rules {
  enum class Action { heads, tails, lock };

  struct State {
    Action target = Action::heads;
    std::array<Action, 2> picks{};
    std::array<bool, 2> locked{};
    /// Only flaws write here.
    int residue = 0;

    bool operator==(const State&) const = default;
  };

  struct View {
    std::vector<Action> known;

    bool operator==(const View&) const = default;
  };

  static constexpr std::array<std::string_view, 3> words = {"heads", "tails", "lock"};

  static Action toss(Chance& chance) { return static_cast<Action>(chance.below(2)); }

  static const GameInfo& info() {
    static const GameInfo info{.id = "toy",
                               .chance = true,
                               .hidden = true,
                               .simultaneous = true,
                               .notation = "heads, tails or lock",
                               .options = {{"coin", {"silver", "gold"}}}};
    return info;
  }

  static State start(const Setup& setup, Chance& chance) {
    if (flaw == Flaw::option_throws && setup.at("coin") == "gold") {
      throw std::invalid_argument("no gold");
    }
    return {.target = toss(chance)};
  }

  static SeatSet to_act(const State& state) {
    SeatSet seats;
    for (const Seat seat : {0, 1}) {
      if (!state.locked[seat]) {
        seats.insert(seat);
      }
    }
    return seats;
  }

  static std::vector<Action> legal_actions(const State& state, Seat seat) {
    const Action other_side = state.picks[seat] == Action::heads ? Action::tails : Action::heads;
    switch (flaw) {
      case Flaw::endless:
        return {other_side};
      case Flaw::no_actions:
        return {};
      case Flaw::repeated_action:
        return {Action::lock, other_side, Action::lock};
      default:
        return {other_side, Action::lock};
    }
  }

  static State apply(State state, Seat seat, Action action, Chance& /*chance*/) {
    if (action == Action::lock) {
      state.locked[seat] = true;
    } else {
      state.picks[seat] = action;
    }
    if (flaw == Flaw::impure) {
      static int calls = 0;
      state.residue = ++calls;
    } else if (flaw == Flaw::order_matters && action == Action::lock) {
      state.residue = seat;
    }
    return state;
  }

  static Disclosure disclosure(const State& after, Action action) {
    if (action != Action::lock) {
      return Disclosure::secret;
    }
    return to_act(after).empty() ? Disclosure::revealing : Disclosure::open;
  }

  static View view(const State& state, Viewer viewer) {
    View view;
    for (const Seat seat : {0, 1}) {
      if (viewer.contains(seat) || to_act(state).empty() || flaw == Flaw::shows_pick) {
        view.known.push_back(state.picks[seat]);
      }
    }
    if (flaw == Flaw::shows_target) {
      view.known.push_back(state.target);
    }
    return view;
  }

  static boost::json::value to_json(const View& view) {
    boost::json::array known;
    for (const Action side : view.known) {
      known.emplace_back(notate(side));
    }
    return known;
  }

  static std::optional<Outcome> outcome(const State& state) {
    if (!to_act(state).empty() || flaw == Flaw::no_outcome) {
      return std::nullopt;
    }
    Outcome outcome;
    for (const Seat seat : {0, 1}) {
      if (state.picks[seat] == state.target) {
        outcome.winners.insert(seat);
      }
    }
    return outcome;
  }

  static std::optional<Action> parse(std::string_view text) {
    for (const Action action : {Action::heads, Action::tails, Action::lock}) {
      if (text == notate(action)) {
        return flaw == Flaw::misread_action ? Action::lock : action;
      }
    }
    if (flaw == Flaw::junk_throws && text.empty()) {
      throw std::out_of_range("no first letter");
    }
    return std::nullopt;
  }

  static std::string notate(Action action) { return std::string(words[static_cast<int>(action)]); }
};

struct Bot {
  static std::vector<Rules::Action> choose(const Rules::View& /*view*/, BotTurn& turn) {
    if (flaw == Flaw::bot_cheats && turn.level == top_bot_level) {
      return {Rules::Action::lock, Rules::Action::lock};
    }
    if (flaw == Flaw::bot_idles) {
      return {};
    }
    return {Rules::Action::lock};
  }
};

}  // namespace tabuleiro::toy
