#include <bit>

#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/particulars.hpp"
#include "games/reversi/notation/formats.hpp"
#include "games/reversi/notation/move_list.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view diagram_example = "4 - - - O X - - -, in eight rows, then Black to move";

/// In lower case and ASCII. Some programs draw Black as `#`, which `simplify` takes for a comment.
std::string with_plain_marks(std::string_view drawn) {
  constexpr std::array<std::array<std::string_view, 2>, 12> marks{{{"#", "x"},
                                                                   {"@", "x"},
                                                                   {"●", "x"},
                                                                   {"⚫", "x"},
                                                                   {"○", "o"},
                                                                   {"◯", "o"},
                                                                   {"⚪", "o"},
                                                                   {"·", "."},
                                                                   {"・", "."},
                                                                   {"🟩", "."},
                                                                   {"│", "|"},
                                                                   {"┃", "|"}}};
  std::string text(drawn);
  for (const auto& [odd, plain] : marks) {
    boost::replace_all(text, odd, plain);
  }
  return simplify(text);
}

struct DrawnRow {
  /// From 0.
  int row = 0;
  std::string marks;
};

/// A row's number and its eight squares. A remark may stand beside it.
std::optional<DrawnRow> read_drawn_row(std::string_view line) {
  line = skip(line, " \t|");
  if (leading(line, "12345678").size() != 1) {
    return std::nullopt;
  }
  DrawnRow drawn{line.front() - '1'};
  line = skip(line.substr(1), " \t:");
  // Between bars, an empty square may be a blank.
  const bool has_bars = std::ranges::count(line, '|') > side;
  while (drawn.marks.size() < side && !line.empty()) {
    const std::string_view cell = has_bars ? trim(until(line.substr(1), "|")) : line.substr(0, 1);
    line.remove_prefix(1 + (has_bars ? until(line.substr(1), "|").size() : 0));
    if (!has_bars && !leading(cell, " \t|()[]").empty()) {
      continue;
    }
    if (!skip(cell, "xo*bw.-_+").empty()) {
      return std::nullopt;
    }
    drawn.marks += cell.empty() ? '.' : cell.front();
  }
  return drawn.marks.size() == side ? std::optional(drawn) : std::nullopt;
}

struct Drawing {
  /// From a1 to h8.
  std::string marks = std::string(square_count, ' ');
  /// All the lines, the rows too.
  std::string text;

  bool is_whole() const { return marks.find(' ') == std::string::npos; }
};

/// Removes the lines up to a row that is drawn for the second time.
Drawing take_drawing(std::string_view& rest) {
  Drawing drawing;
  for (; !rest.empty(); take_line(rest)) {
    const std::string line = with_plain_marks(until(rest, "\r\n"));
    if (const std::optional<DrawnRow> drawn = read_drawn_row(line)) {
      const std::size_t first = static_cast<std::size_t>(drawn->row) * side;
      if (drawing.marks[first] != ' ') {
        break;
      }
      drawing.marks.replace(first, side, drawn->marks);
    }
    drawing.text += line + '\n';
  }
  return drawing;
}

bool resembles_diagram(std::string_view text) {
  std::string_view head = head_of(text);
  return std::ranges::count(take_drawing(head).marks, ' ') <= square_count / 2;
}

std::optional<std::string_view> take_diagram(std::string_view& rest, const GameFile& /*file*/) {
  const std::string_view before = rest;
  take_drawing(rest);
  return before.empty() ? std::nullopt : std::optional(taken_from(before, rest));
}

std::optional<Seat> side_called(std::string_view word) {
  if (is_any(word, {"x", "black", "pretas", "preto", "dark"})) {
    return black;
  }
  return is_any(word, {"o", "white", "brancas", "branco", "light"}) ? std::optional(white)
                                                                    : std::nullopt;
}

/// Of "White to move", "Black's turn", "To move: X" or "Vez das pretas".
std::optional<Seat> find_turn(std::string_view text) {
  for (const std::string_view sign : {"to move", "to play", "turn", "next", "vez", "jogam"}) {
    const std::size_t found = text.find(sign);
    if (found == std::string_view::npos) {
      continue;
    }
    std::string_view before = text.substr(0, found);
    before.remove_prefix(before.rfind('\n') + 1);
    std::string_view after = until(text.substr(found + sign.size()), "\n");
    std::optional<Seat> seat;
    while (!before.empty()) {
      const std::string_view word = take_word(before);
      seat = is_any(word, {"", "s", "is"}) ? seat : side_called(word);
    }
    if (after.starts_with(':')) {
      seat.reset();
    }
    while (!seat && !after.empty()) {
      seat = side_called(take_word(after));
    }
    if (seat) {
      return seat;
    }
  }
  return std::nullopt;
}

/// Where `X` is Black, a `*` marks a legal move; elsewhere it is Black.
std::array<Bitboard, 2> discs_in(std::string_view marks) {
  const bool stars_are_discs = !mentions_any(marks, {"x", "b"});
  std::array<Bitboard, 2> discs{};
  for (int index = 0; index < square_count; ++index) {
    const char mark = marks[index];
    discs[black] |=
        mark == 'x' || mark == 'b' || (mark == '*' && stars_are_discs) ? only({index}) : 0;
    discs[white] |= mark == 'o' || mark == 'w' ? only({index}) : 0;
  }
  return discs;
}

/// What follows a label such as "Moves:", if any line has one and then a square.
std::string_view find_drawn_moves(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::string_view label = until(line, ":");
    if (names_moves(trim(label)) && mentions_square(line.substr(label.size()))) {
      return trim(line.substr(label.size() + 1));
    }
  }
  return {};
}

/// Of `show`'s line "Discs: X (Ana) 6, O (Bia) 6".
std::string drawn_name(std::string_view text, std::string_view opening, std::string_view ending) {
  text = until(text.substr(std::min(text.find("Discs: "), text.size())), "\n");
  const std::size_t start = text.find(opening);
  if (start == std::string_view::npos) {
    return "";
  }
  text.remove_prefix(start + opening.size());
  text = text.substr(0, text.find(ending));
  return name_in(text.substr(0, text.rfind(')')));
}

Reading<Transcript> read_diagram(std::string_view game, const GameFile& /*file*/) {
  std::string_view rest = game;
  const Drawing drawing = take_drawing(rest);
  if (!drawing.is_whole()) {
    return misread(Flaw::bad_board, game, diagram_example);
  }
  Transcript transcript{
      .names = {drawn_name(game, " X (", ", O "), drawn_name(game, " O (", "\n")}};
  const std::array<Bitboard, 2> discs = discs_in(drawing.marks);
  const int added = std::popcount(discs[black] | discs[white]) - 4;
  const std::string_view moves = find_drawn_moves(drawing.text);
  // With fewer moves than discs the game began from a set-up board, which is not given.
  if (!moves.empty() && count_squares(moves) >= added) {
    Scoresheet sheet(diagram_example);
    if (const Reading<> read = read_move_list(moves, sheet); !read) {
      return tl::unexpected(read.error());
    }
    if (diagram_of(sheet.state().board).discs != discs) {
      return misread(Flaw::contradiction, moves, diagram_example);
    }
    transcript.line = sheet.line();
    return transcript;
  }
  const std::optional<Seat> turn = find_turn(drawing.text);
  const Scoresheet sheet(diagram_example, {discs, turn.value_or(added % 2 == 0 ? black : white)});
  transcript.line = sheet.line();
  if (!turn && !sheet.state().board.is_over()) {
    transcript.caveats.push_back(Caveat::side_guessed);
  }
  return transcript;
}

}  // namespace

const Format diagram_format{"diagram", Medium::text, resembles_diagram, take_diagram, read_diagram};

}  // namespace tabuleiro::reversi
