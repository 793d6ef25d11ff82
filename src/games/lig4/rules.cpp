#include "games/lig4/rules.hpp"

#include <boost/json/value.hpp>

#include "game/arrangement.hpp"

namespace tabuleiro::lig4 {
namespace {

int cell_at(Column column, int height) {
  return (row_count - 1 - height) * column_count + column.index;
}

Bitboard slot_of(int cell) {
  return slot_at({cell % column_count}, row_count - 1 - cell / column_count);
}

CellSet to_cells(Bitboard slots) {
  CellSet cells = 0;
  for (int cell = 0; cell < row_count * column_count; ++cell) {
    if ((slots & slot_of(cell)) != 0) {
      cells |= only_cell(cell);
    }
  }
  return cells;
}

Bitboard to_slots(CellSet cells) {
  Bitboard slots = 0;
  for (const int cell : list_cells(cells)) {
    slots |= slot_of(cell);
  }
  return slots;
}

std::optional<Flaw> flaw_of(const Arrangement& arrangement) {
  const Bitboard first = to_slots(arrangement.pieces[0]);
  const Bitboard second = to_slots(arrangement.pieces[1]);
  const Bitboard filled = first | second;
  const Bitboard supported = (filled << step::up) | bottom_slots;
  if ((filled & ~supported) != 0) {
    return Flaw::floating_piece;
  }
  return flaw_in_turns(arrangement, {has_four(first), has_four(second)});
}

}  // namespace

const GameInfo& Rules::info() {
  static const GameInfo info{
      .id = "lig4",
      .notation = "a column, 1 to 7",
      .level_marks = {800, 890, 1110, 1265, 1457, 1572, 1691, 1956, 2090, 2520, 2969}};
  return info;
}

Rules::State Rules::start(const Setup& /*setup*/, Chance& /*chance*/) {
  return {};
}

Reading<Rules::State> Rules::set_up(std::string_view board) {
  return read_arrangement(board, {row_count, column_count}, flaw_of)
      .map([](const Arrangement& read) {
        return State{.board = {to_slots(read.pieces[0]), to_slots(read.pieces[1])}};
      });
}

SeatSet Rules::to_act(const State& state) {
  return state.board.is_over() ? SeatSet{} : SeatSet{state.board.mover()};
}

std::vector<Column> Rules::legal_actions(const State& state, Seat /*seat*/) {
  std::vector<Column> columns;
  columns.reserve(column_count);
  for (int index = 0; index < column_count; ++index) {
    if (state.board.has_room({index})) {
      columns.push_back({index});
    }
  }
  return columns;
}

Rules::State Rules::apply(const State& state, Seat /*seat*/, Column column, Chance& /*chance*/) {
  return {.board = state.board.after(column), .last = column};
}

GridView Rules::view(const State& state, Viewer /*viewer*/) {
  const Board& board = state.board;
  GridView view{.rows = row_count,
                .columns = column_count,
                .pieces = {to_cells(board.discs(0)), to_cells(board.discs(1))}};
  if (state.last) {
    view.last = cell_at(*state.last, board.height(*state.last) - 1);
  }
  view.lines = lines_through_last(view, line_length);
  if (!board.is_over()) {
    view.mover = board.mover();
    for (const Column column : legal_actions(state, board.mover())) {
      view.targets.push_back({notate(column), cell_at(column, board.height(column))});
    }
  }
  return view;
}

boost::json::value Rules::to_json(const GridView& view) {
  return grid_json(view);
}

std::optional<Outcome> Rules::outcome(const State& state) {
  if (state.board.is_won()) {
    return Outcome{.winners = {opponent_of(state.board.mover())}};
  }
  return state.board.is_full() ? std::optional(Outcome{}) : std::nullopt;
}

std::optional<Column> Rules::parse(std::string_view text) {
  if (text.size() != 1 || text[0] < '1' || text[0] >= '1' + column_count) {
    return std::nullopt;
  }
  return Column{text[0] - '1'};
}

std::string Rules::notate(Column column) {
  return std::to_string(column.index + 1);
}

Board board_of(const GridView& view) {
  return {to_slots(view.pieces[0]), to_slots(view.pieces[1])};
}

}  // namespace tabuleiro::lig4
