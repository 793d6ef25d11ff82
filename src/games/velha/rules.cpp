#include "games/velha/rules.hpp"

#include <boost/json/value.hpp>

#include "game/arrangement.hpp"

namespace tabuleiro::velha {
namespace {

std::optional<Flaw> flaw_of(const Arrangement& arrangement) {
  return flaw_in_turns(arrangement,
                       {has_three(arrangement.pieces[0]), has_three(arrangement.pieces[1])});
}

}  // namespace

const GameInfo& Rules::info() {
  // `first` is the mark of seat 0, which always starts. It changes only how the board is drawn.
  static const GameInfo info{
      .id = "velha",
      .notation = "a cell, 0 to 8, row by row",
      .options = {{"first", {"x", "o"}}},
      .level_marks = {800, 878, 941, 994, 1060, 1092, 1188, 1242, 1282, 1307, 1333}};
  return info;
}

Rules::State Rules::start(const Setup& /*setup*/, Chance& /*chance*/) {
  return {};
}

Reading<Rules::State> Rules::set_up(std::string_view board) {
  return read_arrangement(board, {side, side}, flaw_of).map([](const Arrangement& read) {
    return State{.board = {read.pieces}};
  });
}

SeatSet Rules::to_act(const State& state) {
  return state.board.is_over() ? SeatSet{} : SeatSet{state.board.mover()};
}

std::vector<Cell> Rules::legal_actions(const State& state, Seat /*seat*/) {
  std::vector<Cell> cells;
  for (const int index : list_cells(state.board.empty_cells())) {
    cells.push_back({index});
  }
  return cells;
}

Rules::State Rules::apply(const State& state, Seat /*seat*/, Cell cell, Chance& /*chance*/) {
  return {.board = state.board.after(cell), .last = cell};
}

GridView Rules::view(const State& state, Viewer /*viewer*/) {
  GridView view{.rows = side, .columns = side, .pieces = state.board.marks};
  if (state.last) {
    view.last = state.last->index;
  }
  view.lines = lines_through_last(view, side);
  if (!state.board.is_over()) {
    view.mover = state.board.mover();
    for (const Cell cell : legal_actions(state, *view.mover)) {
      view.targets.push_back({notate(cell), cell.index});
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
  return state.board.is_over() ? std::optional(Outcome{}) : std::nullopt;
}

std::optional<Cell> Rules::parse(std::string_view text) {
  if (text.size() != 1 || text[0] < '0' || text[0] >= '0' + cell_count) {
    return std::nullopt;
  }
  return Cell{text[0] - '0'};
}

std::string Rules::notate(Cell cell) {
  return std::to_string(cell.index);
}

}  // namespace tabuleiro::velha
