#pragma once

#include "game/game.hpp"
#include "game/grid_view.hpp"
#include "game/transcript.hpp"
#include "games/lig4/board.hpp"

namespace tabuleiro::lig4 {

/// Lig4 as a `Game`; see docs/players/rules/lig4.md.
struct Rules {
  struct State {
    Board board;
    std::optional<Column> last;

    bool operator==(const State&) const = default;
  };
  using Action = Column;
  using View = GridView;

  static const GameInfo& info();
  static State start(const Setup& setup, Chance& chance);
  /// `board` is as in game/arrangement.hpp, or empty for the usual opening. It may be one that
  /// no order of moves leads to.
  static Reading<State> set_up(std::string_view board);
  static SeatSet to_act(const State& state);
  static std::vector<Column> legal_actions(const State& state, Seat seat);
  static State apply(const State& state, Seat seat, Column column, Chance& chance);
  static GridView view(const State& state, Viewer viewer);
  static boost::json::value to_json(const GridView& view);
  static std::optional<Outcome> outcome(const State& state);
  static std::optional<Column> parse(std::string_view text);
  static std::string notate(Column column);
};

/// The board that `view` shows.
Board board_of(const GridView& view);

}  // namespace tabuleiro::lig4
