#include "game/formats/lines.hpp"
#include "games/reversi/notation.hpp"
#include "games/reversi/notation/formats.hpp"
#include "games/reversi/notation/move_list.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::size_t longest_title = 256;

/// `text` from its first line that starts as a board does, if only a short title comes before.
std::string_view from_first_board(std::string_view simple) {
  for (std::string_view rest = skip(simple, ascii_blanks);
       !rest.empty() && simple.size() - rest.size() <= longest_title;) {
    const bool is_titled = rest.size() < skip(simple, ascii_blanks).size();
    if (is_titled ? read_obf(rest).has_value() : resembles_obf(rest)) {
      return rest;
    }
    if (mentions_square(take_line(rest))) {
      break;
    }
  }
  return {};
}

bool resembles_positions(std::string_view text) {
  return !from_first_board(simplify(head_of(text))).empty();
}

/// Whether a line that follows a whole board starts the next.
bool starts_a_board(std::string_view rest) {
  return resembles_obf(until(rest, "\r\n")) &&
         (read_obf(rest) || !skip(until(rest, "\r\n"), "-._ ").empty());
}

std::optional<std::string_view> take_position(std::string_view& rest, const GameFile& file) {
  const std::string_view before =
      rest.size() == file.content.size() ? from_first_board(rest) : rest;
  const Reading<ObfReading> board = read_obf(before);
  rest = board ? board->rest : before;
  for (take_line(rest); !rest.empty() && !starts_a_board(rest);) {
    take_line(rest);
  }
  return before.empty() ? std::nullopt : std::optional(taken_from(before, rest));
}

/// Remarks may follow the moves or a semicolon, or stand on lines of their own.
Reading<Transcript> read_position(std::string_view simple) {
  return read_obf(simple).and_then([](const ObfReading& position) -> Reading<Transcript> {
    Scoresheet sheet(Notation::info.example, position.diagram);
    const std::string_view moves = until(position.rest, ";\r\n");
    return read_remarked_moves(moves, sheet)
        .and_then(
            [&] { return read_moves_among_remarks(position.rest.substr(moves.size()), sheet); })
        .map([&] { return Transcript{sheet.line()}; });
  });
}

}  // namespace

Reading<Transcript> read_plain(std::string_view text) {
  const std::string simple = simplify(text);
  if (resembles_obf(simple)) {
    return read_position(simple);
  }
  Scoresheet sheet(Notation::info.example);
  return read_move_list(simple, sheet).map([&] { return Transcript{sheet.line()}; });
}

const Format positions_format{
    "obf", Medium::simple_text, resembles_positions, take_position,
    [](std::string_view game, const GameFile& /*file*/) { return read_position(game); }};

}  // namespace tabuleiro::reversi
