#include "games/reversi/notation/obf.hpp"

#include "base/typed_text.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view square_marks = "x*bow-._";
constexpr std::string_view before_a_board = " \t\n\r\v\f\"'";

std::optional<Seat> seat_named(std::string_view word) {
  if (word == "x" || word == "*" || word == "b" || word == "black" || word == "pretas") {
    return black;
  }
  if (word == "o" || word == "w" || word == "white" || word == "brancas") {
    return white;
  }
  return std::nullopt;
}

/// `simple` from its first square. GGF writes a board as "BO[8 ... *]".
std::string_view from_first_square(std::string_view simple) {
  simple = skip(simple, before_a_board);
  for (const std::string_view opening : {"bo[8 ", "[8 ", "8 "}) {
    if (simple.starts_with(opening)) {
      return skip(simple.substr(opening.size()), ascii_blanks);
    }
  }
  return simple;
}

}  // namespace

Diagram diagram_of(const Board& board) {
  return {{board.discs(black), board.discs(white)}, board.mover()};
}

Rules::State state_of(const Diagram& diagram) {
  const Seat turn = diagram.turn;
  Rules::State state{.board = {turn, diagram.discs[turn], diagram.discs[opponent_of(turn)]}};
  if (state.board.mover() != turn) {
    state.passed = turn;
    state.passes.push_back({0, turn});
  }
  return state;
}

bool resembles_obf(std::string_view simple) {
  int marks = 0;
  for (simple = from_first_square(simple);
       marks < side && !leading(simple, square_marks).empty();) {
    marks += static_cast<int>(leading(simple, square_marks).size());
    simple = skip(skip(simple, square_marks), ascii_blanks);
  }
  return marks >= side;
}

Reading<ObfReading> read_obf(std::string_view simple) {
  const std::string_view whole = from_first_square(simple);
  const auto bad_board = [&] {
    return misread(Flaw::bad_board, whole, write_obf(diagram_of(Board{})));
  };

  Diagram diagram;
  std::string_view rest = whole;
  for (int index = 0; index < square_count; ++index) {
    rest = skip(rest, ascii_blanks);
    if (rest.empty() || square_marks.find(rest.front()) == std::string_view::npos) {
      return bad_board();
    }
    if (const std::optional<Seat> owner = seat_named(rest.substr(0, 1))) {
      diagram.discs[*owner] |= only({index});
    }
    rest.remove_prefix(1);
  }

  constexpr std::string_view after_a_word = " \t\n\r\v\f;,\"']";
  const bool is_joined = !until(rest, after_a_word).empty();
  rest = skip(rest, " \t\n\r\v\f,\"'");
  const std::string_view word = until(rest, after_a_word);
  const std::optional<Seat> turn = seat_named(word);
  rest.remove_prefix(word.size());
  // A side that is joined to the board and followed by another is really a square too many.
  if (!turn || (is_joined && seat_named(until(skip(rest, " \t"), after_a_word)))) {
    return bad_board();
  }
  diagram.turn = *turn;
  for (const std::string_view ending : {" to move", " to play", "]"}) {
    rest.remove_prefix(rest.starts_with(ending) ? ending.size() : 0);
  }
  return ObfReading{diagram, rest};
}

Reading<Diagram> read_start(std::string_view start) {
  if (start.empty()) {
    return diagram_of(Board{});
  }
  const std::string simple = simplify(start);
  return read_obf(simple).and_then([&](const ObfReading& read) -> Reading<Diagram> {
    // Moves after the board would be dropped in silence.
    if (!skip(until(read.rest, ";"), before_a_board).empty()) {
      return misread(Flaw::bad_board, read.rest, write_obf(read.diagram));
    }
    return read.diagram;
  });
}

std::string write_obf(const Diagram& diagram, char black_mark) {
  const std::array marks = {black_mark, 'O'};
  std::string text(square_count, '-');
  for (const Seat seat : {black, white}) {
    for (const int index : list_cells(diagram.discs[seat])) {
      text[index] = marks[seat];
    }
  }
  return text + ' ' + marks[diagram.turn];
}

}  // namespace tabuleiro::reversi
