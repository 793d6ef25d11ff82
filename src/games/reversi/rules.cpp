#include "games/reversi/rules.hpp"

#include <boost/json/value.hpp>

#include "games/reversi/engine/root.hpp"
#include "games/reversi/notation/obf.hpp"

namespace tabuleiro::reversi {

const GameInfo& Rules::info() {
  static const GameInfo info{
      .id = "reversi",
      .notation = "a square from a1 to h8, such as f5",
      .level_marks = {800, 1319, 1763, 2086, 2284, 2639, 2957, 3303, 3822, 4294, 4751}};
  return info;
}

Rules::State Rules::start(const Setup& /*setup*/, Chance& /*chance*/) {
  return {};
}

Reading<Rules::State> Rules::set_up(std::string_view board) {
  return read_start(board).map(state_of);
}

SeatSet Rules::to_act(const State& state) {
  return state.board.is_over() ? SeatSet{} : SeatSet{state.board.mover()};
}

std::vector<Square> Rules::legal_actions(const State& state, Seat /*seat*/) {
  std::vector<Square> squares;
  for (const int index : list_cells(state.board.playable())) {
    squares.push_back({index});
  }
  return squares;
}

Rules::State Rules::apply(const State& state, Seat seat, Square square, Chance& /*chance*/) {
  const Seat opponent = opponent_of(seat);
  State next{.board = state.board.after(square),
             .last = square,
             .moves_made = state.moves_made + 1,
             .passes = state.passes};
  next.flipped = state.board.discs(opponent) & next.board.discs(seat);
  if (next.board.mover() == seat) {
    next.passed = opponent;
    next.passes.push_back({next.moves_made, opponent});
  }
  return next;
}

GridView Rules::view(const State& state, Viewer /*viewer*/) {
  const Board& board = state.board;
  GridView view{.rows = side,
                .columns = side,
                .pieces = {board.discs(black), board.discs(white)},
                .flipped = state.flipped,
                .passed = state.passed,
                .passes = state.passes};
  if (state.last) {
    view.last = state.last->index;
  }
  if (!board.is_over()) {
    view.mover = board.mover();
    for (const Square square : legal_actions(state, board.mover())) {
      view.targets.push_back({notate(square), square.index});
    }
  }
  return view;
}

boost::json::value Rules::to_json(const GridView& view) {
  return grid_json(view);
}

std::optional<Outcome> Rules::outcome(const State& state) {
  const Board& board = state.board;
  if (!board.is_over()) {
    return std::nullopt;
  }
  const int margin = board.final_margin();
  if (margin == 0) {
    return Outcome{};
  }
  return Outcome{.winners = {margin > 0 ? board.mover() : opponent_of(board.mover())}};
}

std::optional<Square> Rules::parse(std::string_view text) {
  if (text.size() != 2) {
    return std::nullopt;
  }
  const int column = text[0] - (text[0] >= 'a' ? 'a' : 'A');
  const int row = text[1] - '1';
  if (column < 0 || column >= side || row < 0 || row >= side) {
    return std::nullopt;
  }
  return square_at(column, row);
}

std::string Rules::notate(Square square) {
  const auto column = static_cast<char>('a' + square.index % side);
  const auto row = static_cast<char>('1' + square.index / side);
  return {column, row};
}

std::uint64_t Rules::perft(int depth) {
  return kernel_for(fastest_instruction_set()).perft(position_of(Board{}), depth);
}

Board board_of(const GridView& view) {
  const Seat mover = view.mover.value();
  return {mover, view.pieces[mover], view.pieces[opponent_of(mover)]};
}

}  // namespace tabuleiro::reversi
