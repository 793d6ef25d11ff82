#include "game/arrangement.hpp"

#include <bit>

#include "base/typed_text.hpp"

namespace tabuleiro::inline game {

std::string write_arrangement(const Arrangement& arrangement, GridSize size) {
  constexpr std::string_view marks = "XO";
  std::string text(size.rows * size.columns, '-');
  for (const Seat seat : {0, 1}) {
    for (const int cell : list_cells(arrangement.pieces[seat])) {
      text[cell] = marks[seat];
    }
  }
  return text + ' ' + marks[arrangement.turn];
}

std::optional<LeadingArrangement> leading_arrangement(std::string_view simple, GridSize size) {
  Arrangement arrangement;
  for (int row = 0; row < size.rows; ++row) {
    simple = skip(skip(simple, "/"), ascii_blanks);
    if (std::ssize(leading(simple, "xo-.")) < size.columns) {
      return std::nullopt;
    }
    for (int column = 0; column < size.columns; ++column) {
      if (simple[column] == 'x' || simple[column] == 'o') {
        arrangement.pieces[simple[column] == 'x' ? 0 : 1] |= only_cell(row * size.columns + column);
      }
    }
    simple.remove_prefix(size.columns);
  }
  const std::string_view after_blanks = skip(simple, ascii_blanks);
  const std::string_view side = leading(after_blanks, "xo-.");
  if (after_blanks.size() == simple.size() || (side != "x" && side != "o")) {
    return std::nullopt;
  }
  arrangement.turn = side == "x" ? 0 : 1;
  return LeadingArrangement{arrangement, after_blanks.substr(1)};
}

Reading<Arrangement> read_arrangement(std::string_view text, GridSize size,
                                      std::optional<Flaw> (*flaw_of)(const Arrangement&)) {
  if (text.empty()) {
    return Arrangement{};
  }
  const std::string simple = simplify(text);
  const std::optional<LeadingArrangement> read = leading_arrangement(simple, size);
  const bool is_whole = read && skip(read->rest, ascii_blanks).empty();
  if (const auto flaw = is_whole ? flaw_of(read->arrangement) : std::optional(Flaw::bad_board)) {
    return misread(*flaw, text, write_arrangement({}, size));
  }
  return read->arrangement;
}

std::optional<Flaw> flaw_in_turns(const Arrangement& arrangement, std::array<bool, 2> has_line) {
  if (has_line[0] && has_line[1]) {
    return Flaw::two_winners;
  }
  const Seat mover = std::popcount(arrangement.pieces[0]) - std::popcount(arrangement.pieces[1]);
  if (mover != 0 && mover != 1) {
    return Flaw::wrong_counts;
  }
  if (has_line[mover]) {
    return Flaw::already_won;
  }
  return arrangement.turn == mover ? std::nullopt : std::optional(Flaw::wrong_turn);
}

}  // namespace tabuleiro::inline game
