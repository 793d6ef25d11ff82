#include "games/velha/game.hpp"

#include "game/analyst_of.hpp"
#include "game/arranged_notation.hpp"
#include "game/digit_notation.hpp"
#include "game/match_of.hpp"
#include "game/search/ladder.hpp"
#include "games/velha/lessons.hpp"

namespace tabuleiro::velha {
namespace {

struct Tree {
  using Position = Board;
  using Move = Cell;

  static constexpr int widest_margin = 1;

  static Seat mover(const Board& board) { return board.mover(); }

  static std::optional<int> margin(const Board& board) {
    if (board.is_won()) {
      return -1;
    }
    return board.empty_cells() == 0 ? std::optional(0) : std::nullopt;
  }

  static search::MoveList<Cell, cell_count> moves(const Board& board) {
    constexpr std::array centre_corners_edges = {4, 0, 2, 6, 8, 1, 3, 5, 7};
    const CellSet empty = board.empty_cells();
    search::MoveList<Cell, cell_count> cells;
    for (const int index : centre_corners_edges) {
      if ((empty & only_cell(index)) != 0) {
        cells.push_back({index});
      }
    }
    return cells;
  }

  static Board after(const Board& board, Cell cell) { return board.after(cell); }

  /// The game is so short that a bot's strength is all in what it foresees.
  static search::Score estimate(const Board& /*board*/) { return 0; }
};

// Depth 1 takes a win, 2 blocks one, 3 sees a fork of its own, 4 stops one, and 6 is never beaten.
constexpr search::Ladder ladder = {{
    {.limits = {.depth = 1}},
    {.limits = {.depth = 2}, .lapse_percent = 70},
    {.limits = {.depth = 2}, .lapse_percent = 45},
    {.limits = {.depth = 2}, .lapse_percent = 25},
    {.limits = {.depth = 2}, .lapse_percent = 5},
    {.limits = {.depth = 4}, .lapse_percent = 15},
    {.limits = {.depth = 5}, .lapse_percent = 10},
    {.limits = {.depth = 6}, .lapse_percent = 18},
    {.limits = {.depth = 6}, .lapse_percent = 11},
    {.limits = {.depth = 6}, .lapse_percent = 5},
    {.limits = {.depth = cell_count}},
}};

struct CellStyle {
  static constexpr AnalystInfo info{Scale::speed, Axes::numbered_from_zero, "4081",
                                    Symmetry::square, 2};
  static constexpr std::string_view format = "cells";
  static constexpr DigitRange range{"012345678", 3};
  static constexpr std::array<std::string_view, 0> scored_openings{};
};

/// The cells played, from 0 to 8. A win scores 6 less the winner's marks.
using Notation = ArrangedNotation<Rules, DigitNotation<Rules, CellStyle>>;

}  // namespace

std::vector<Cell> Bot::choose(const GridView& view, BotTurn& turn) {
  return {search::choose_move<Tree>(Board{view.pieces}, ladder, turn)};
}

const GameKind& game() {
  static const AnalystOf<Rules, Engine, Notation> analyst;
  static const GameKindOf<Rules, Bot> kind(analyst, lessons());
  return kind;
}

}  // namespace tabuleiro::velha
