#pragma once

#include "game/game.hpp"
#include "game/sighting.hpp"
#include "games/dino/turn.hpp"

namespace tabuleiro::dino {

/// What every player, spectator and bot sees. It has no place for a box's content.
struct View {
  Position position;
  std::optional<TurnEvents> last;

  bool operator==(const View&) const = default;
};

/// Dino World as a `Game`; see docs/players/rules/dino.md.
struct Rules {
  struct State {
    Position position;
    BoxContents contents;
    std::optional<TurnEvents> last;

    bool operator==(const State&) const = default;
  };
  using Action = dino::Action;
  using View = dino::View;

  static const GameInfo& info();
  static State start(const Setup& setup, Chance& chance);
  static SeatSet to_act(const State& state);
  static std::vector<Action> legal_actions(const State& state, Seat seat);
  static State apply(const State& state, Seat seat, Action action, Chance& chance);
  /// Opening a box reveals what was in it.
  static Disclosure disclosure(const State& after, Action action);
  static View view(const State& state, Viewer viewer);
  /// In the shape that web/openapi describes.
  static boost::json::value to_json(const View& view);
  static std::string picture(const View& view);
  /// Reads the position from the view, and fills the boxes afresh.
  static Guesswork<State> imagine(const Sighting& seen, Chance& chance);
  /// The points.
  static std::vector<int> scores(const State& state);
  static std::optional<Outcome> outcome(const State& state);
  static std::optional<Action> parse(std::string_view text);
  static std::string notate(Action action);
};

}  // namespace tabuleiro::dino
