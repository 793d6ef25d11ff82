#pragma once

#include <algorithm>
#include <exception>
#include <functional>
#include <set>

#include "game/match_of.hpp"
#include "support/effort.hpp"
#include "support/game_checker_erased.hpp"

namespace tabuleiro {

template <Game G>
struct CheckPlan {
  /// For each setup.
  int playouts = effort(50, 3);
  /// A playout with more actions counts as endless. Reversible actions need a generous figure.
  std::size_t longest_game = 20'000;
  /// Bots are tried in this many playouts of each setup, at every level up to `top_level`.
  int bot_playouts = effort(2, 1);
  int top_level = effort(top_bot_level, 7);
  /// Required of a game with hidden information: the state with what the viewer may not know
  /// changed at random, or as it was if nothing is hidden just now.
  std::function<typename G::State(typename G::State, Viewer, Chance&)> change_secrets;
};

/// Plays seeded random games and holds them to every `promise`. Call it through `check_game`.
template <Game G>
class GameChecker {
public:
  GameChecker(const GameKind& kind, CheckPlan<G> plan) : kind_(kind), plan_(std::move(plan)) {}

  Findings run() {
    int playout = 0;
    for (const Setup& setup : setups_of(G::info())) {
      for (int round = 0; round < plan_.playouts && inspection_.findings().empty(); ++round) {
        inspection_.enter_playout(playout++);
        check_playout(setup, round < plan_.bot_playouts);
      }
    }
    if (inspection_.findings().empty()) {
      inspection_.expect(changed_a_secret_ == G::info().hidden, promise::true_info,
                         "`hidden` must go with a `change_secrets` that changes something");
    }
    return inspection_.findings();
  }

private:
  using State = typename G::State;
  using Action = typename G::Action;

  /// A state, and the game's generator as it then stands.
  struct Moment {
    State state;
    Chance chance;

    bool operator==(const Moment&) const = default;
  };

  struct Move {
    Seat seat = 0;
    Action action;
  };

  struct Playout {
    std::vector<Move> moves;
    /// Before each move, and at the end.
    std::vector<Moment> moments;
  };

  static Moment opening(const Setup& setup, const Seed& seed) {
    Chance chance(seed);
    State state = G::start(setup, chance);
    return {std::move(state), chance};
  }

  static Moment after(Moment moment, const Move& move) {
    moment.state = G::apply(moment.state, move.seat, move.action, moment.chance);
    return moment;
  }

  static std::vector<Action> actions_of(const State& state, Seat seat) {
    return G::to_act(state).contains(seat) ? G::legal_actions(state, seat) : std::vector<Action>{};
  }

  /// Nothing if `move` is not legal.
  static std::optional<Moment> attempt(const Moment& moment, const Move& move) {
    if (std::ranges::count(actions_of(moment.state, move.seat), move.action) == 0) {
      return std::nullopt;
    }
    return after(moment, move);
  }

  /// A seat's legal actions are sent along with its view, so they must not leak either.
  static bool look_alike(const State& one, const State& other, Viewer viewer) {
    const auto same_actions = [&](Seat seat) {
      return actions_of(one, seat) == actions_of(other, seat);
    };
    return G::view(one, viewer) == G::view(other, viewer) && G::to_act(one) == G::to_act(other) &&
           std::ranges::all_of(viewer.list(), same_actions);
  }

  void check_playout(const Setup& setup, bool with_bots) {
    Playthrough playthrough{.setup = setup, .seed = draw_seed(chance_)};
    const std::optional<Playout> playout = play_at_random(setup, playthrough.seed);
    if (!playout) {
      return;
    }
    inspection_.expect(
        G::info().chance || playout->moments.back().chance == Chance(playthrough.seed),
        promise::true_info, "the game drew on chance");

    Moment replayed = opening(setup, playthrough.seed);
    for (std::size_t played = 0; played < playout->moments.size(); ++played) {
      inspection_.enter_position(played);
      const Moment& moment = playout->moments[played];
      if (!inspection_.expect(replayed == moment, promise::replays)) {
        return;
      }
      check_secrets(moment.state);
      playthrough.appearances.push_back(appearance_of(moment.state));
      if (played < playout->moves.size()) {
        const Move& move = playout->moves[played];
        check_junk(G::notate(move.action));
        check_disclosure(moment.state, move, playout->moments[played + 1].state);
        check_commutation(*playout, played);
        playthrough.log.push_back({move.seat, G::notate(move.action)});
        replayed = after(replayed, move);
      }
    }

    check_match(kind_, playthrough, chance_, inspection_);
    if (inspection_.findings().empty()) {
      check_copy(kind_, playthrough, chance_, inspection_);
    }
    if (with_bots && inspection_.findings().empty()) {
      check_bots(kind_, playthrough, plan_.top_level, chance_, inspection_);
    }
  }

  /// Nothing if a broken promise kept the game from being played to its end.
  std::optional<Playout> play_at_random(const Setup& setup, const Seed& seed) {
    Playout playout;
    inspection_.enter_position(0);
    try {
      playout.moments.push_back(opening(setup, seed));
    } catch (const std::exception& error) {
      inspection_.expect(false, promise::starts, error.what());
      return std::nullopt;
    }
    while (check_position(playout.moments.back().state)) {
      const Moment& now = playout.moments.back();
      if (G::outcome(now.state)) {
        const bool started = inspection_.expect(!playout.moves.empty(), promise::starts, "over");
        return started ? std::optional(std::move(playout)) : std::nullopt;
      }
      if (!inspection_.expect(playout.moves.size() < plan_.longest_game, promise::ends)) {
        break;
      }
      playout.moves.push_back(random_move(now.state, chance_.pick(G::to_act(now.state).list())));
      playout.moments.push_back(after(now, playout.moves.back()));
      inspection_.enter_position(playout.moves.size());
    }
    return std::nullopt;
  }

  Move random_move(const State& state, Seat seat) {
    return {seat, chance_.pick(G::legal_actions(state, seat))};
  }

  /// Whether all is well so far.
  bool check_position(const State& state) {
    const std::vector<Seat> seats = G::to_act(state).list();
    inspection_.expect(seats.empty() == G::outcome(state).has_value(), promise::acts_until_over);
    inspection_.expect(G::info().simultaneous || seats.size() <= 1, promise::true_info,
                       "several seats act at once");
    for (const Seat seat : seats) {
      inspection_.expect(seat < G::info().seats, promise::true_info, "an extra seat acts");
      std::set<std::string> texts;
      for (const Action& action : G::legal_actions(state, seat)) {
        const std::string text = G::notate(action);
        inspection_.expect(G::parse(text) == action, promise::round_trips, text);
        inspection_.expect(texts.insert(text).second, promise::distinct_actions, text);
      }
      inspection_.expect(!texts.empty(), promise::offers_actions);
    }
    return inspection_.findings().empty();
  }

  void check_junk(const std::string& action) {
    for (const std::string& junk : junk_around(action, chance_)) {
      try {
        const std::optional<Action> read = G::parse(junk);
        inspection_.expect(!read || G::parse(G::notate(*read)) == read, promise::survives_junk,
                           junk);
      } catch (const std::exception& error) {
        inspection_.expect(false, promise::survives_junk, junk + " throws " + error.what());
      }
    }
  }

  void check_disclosure(const State& before, const Move& move, const State& next) {
    if (disclosure_of<G>(next, move.action) != Disclosure::secret) {
      return;
    }
    inspection_.expect(G::info().hidden, promise::true_info, "a secret action needs `hidden`");
    for (const Viewer viewer : viewers_) {
      inspection_.expect(viewer.contains(move.seat) || look_alike(before, next, viewer),
                         promise::secret_actions_hidden, G::notate(move.action));
    }
  }

  void check_secrets(const State& state) {
    for (const Viewer viewer : viewers_) {
      inspection_.expect(G::info().hidden || G::view(state, viewer) == G::view(state, Viewer{}),
                         promise::true_info, "views differ, so the game must be `hidden`");
    }
    if (!plan_.change_secrets) {
      return;
    }
    for (const Viewer viewer : viewers_) {
      const State changed = plan_.change_secrets(state, viewer, chance_);
      changed_a_secret_ = changed_a_secret_ || changed != state;
      inspection_.expect(look_alike(state, changed, viewer), promise::secrets_hidden);
    }
  }

  /// Swaps a move with a random one of each other seat that is to act, and with the move that
  /// really came next: a random pair would seldom be the two that close a phase.
  void check_commutation(const Playout& playout, std::size_t played) {
    const Moment& moment = playout.moments[played];
    const Move& move = playout.moves[played];
    for (const Seat seat : G::to_act(moment.state).list()) {
      if (seat != move.seat) {
        check_swap(moment, move, random_move(moment.state, seat));
      }
    }
    if (played + 1 < playout.moves.size() && playout.moves[played + 1].seat != move.seat) {
      check_swap(moment, move, playout.moves[played + 1]);
    }
  }

  /// Has nothing to check unless `other` is as legal as `one` at `moment`.
  void check_swap(const Moment& moment, const Move& one, const Move& other) {
    if (const std::optional<Moment> other_first = attempt(moment, other)) {
      const std::optional<Moment> in_order = attempt(after(moment, one), other);
      inspection_.expect(in_order && in_order == attempt(*other_first, one), promise::commutes,
                         G::notate(one.action) + " and " + G::notate(other.action));
    }
  }

  Appearance appearance_of(const State& state) const {
    Appearance appearance{.to_act = G::to_act(state), .outcome = G::outcome(state)};
    for (Seat seat = 0; seat < G::info().seats; ++seat) {
      std::vector<std::string>& texts = appearance.legal.emplace_back();
      for (const Action& action : actions_of(state, seat)) {
        texts.push_back(G::notate(action));
      }
    }
    for (const Viewer viewer : viewers_) {
      appearance.views.push_back(G::to_json(G::view(state, viewer)));
    }
    return appearance;
  }

  const GameKind& kind_;
  CheckPlan<G> plan_;
  std::vector<Viewer> viewers_ = viewers_of(G::info());
  Chance chance_{1};
  Inspection inspection_;
  bool changed_a_secret_ = false;
};

/// The promises that the rules `G`, erased as `kind`, break. Every game's tests include:
///
///     EXPECT_EQ(check_game<Rules>(game()), Findings{});
template <Game G>
Findings check_game(const GameKind& kind, CheckPlan<G> plan = {}) {
  return GameChecker<G>(kind, std::move(plan)).run();
}

}  // namespace tabuleiro
