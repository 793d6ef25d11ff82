#pragma once

#include <variant>

#include "games/dino/classic/rules.hpp"
#include "games/dino/expedition/rules.hpp"

namespace tabuleiro::dino {

/// The values of the option `map`.
enum class Map : std::uint8_t { classic, expedition };
BOOST_DESCRIBE_ENUM(Map, classic, expedition)

/// Dino World as a `Game`. Each map has a folder with its own position and the same functions over
/// it, and this hands every question to the map that is being played.
struct Rules {
  using State = std::variant<classic::State, expedition::State>;
  using Action = dino::Action;
  /// The same for every player, spectator and bot.
  using View = std::variant<classic::View, expedition::View>;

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
