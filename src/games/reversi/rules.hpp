#pragma once

#include "game/game.hpp"
#include "game/grid_view.hpp"
#include "game/transcript.hpp"
#include "games/reversi/board.hpp"

namespace tabuleiro::reversi {

/// Reversi as a `Game`; see docs/players/rules/reversi.md.
struct Rules {
  struct State {
    Board board;
    std::optional<Square> last;
    /// The discs that the last move turned over.
    Bitboard flipped = 0;
    /// The seat that had to pass after the last move.
    std::optional<Seat> passed;
    int moves_made = 0;
    std::vector<GridView::Pass> passes;

    bool operator==(const State&) const = default;
  };
  using Action = Square;
  using View = GridView;

  static const GameInfo& info();
  static State start(const Setup& setup, Chance& chance);
  /// `board` is an OBF position, even one that no game reaches, or empty for the usual opening.
  static Reading<State> set_up(std::string_view board);
  static SeatSet to_act(const State& state);
  static std::vector<Square> legal_actions(const State& state, Seat seat);
  static State apply(const State& state, Seat seat, Square square, Chance& chance);
  static GridView view(const State& state, Viewer viewer);
  static boost::json::value to_json(const GridView& view);
  static std::optional<Outcome> outcome(const State& state);
  static std::optional<Square> parse(std::string_view text);
  static std::string notate(Square square);

  /// Counts as the published table does: a pass is a ply, and a game that ended earlier is one
  /// leaf.
  static std::uint64_t perft(int depth);
};

/// The board that `view` shows. The game must not be over.
Board board_of(const GridView& view);

}  // namespace tabuleiro::reversi
