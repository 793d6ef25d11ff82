#pragma once

#include "game/game.hpp"
#include "game/grid_view.hpp"
#include "game/transcript.hpp"
#include "games/velha/board.hpp"

namespace tabuleiro::velha {

/// Jogo da Velha as a `Game`; see docs/players/rules/velha.md.
struct Rules {
  struct State {
    Board board;
    std::optional<Cell> last;

    bool operator==(const State&) const = default;
  };
  using Action = Cell;
  using View = GridView;

  static const GameInfo& info();
  static State start(const Setup& setup, Chance& chance);
  /// `board` is as in game/arrangement.hpp, or empty for the usual opening. It may be one that
  /// no order of moves leads to.
  static Reading<State> set_up(std::string_view board);
  static SeatSet to_act(const State& state);
  static std::vector<Cell> legal_actions(const State& state, Seat seat);
  static State apply(const State& state, Seat seat, Cell cell, Chance& chance);
  static GridView view(const State& state, Viewer viewer);
  static boost::json::value to_json(const GridView& view);
  static std::optional<Outcome> outcome(const State& state);
  static std::optional<Cell> parse(std::string_view text);
  static std::string notate(Cell cell);
};

}  // namespace tabuleiro::velha
