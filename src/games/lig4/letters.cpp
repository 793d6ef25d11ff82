#include "games/lig4/letters.hpp"

#include "base/text.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/particulars.hpp"
#include "game/transcriber.hpp"
#include "games/lig4/rules.hpp"

namespace tabuleiro::lig4 {
namespace {

constexpr std::string_view column_letters = "abcdefg";
constexpr std::string_view letter_gaps = " \t\r\n,;|/-+!?\"'[]";

/// `text` without the gaps and move numbers at its start.
std::string_view skip_to_move(std::string_view text) {
  for (;;) {
    text = skip(text, letter_gaps);
    const std::string_view after = skip(text, ascii_digits);
    if (leading(after, ".)").empty()) {
      return text;
    }
    text = skip(after, ".)");
  }
}

/// The first disc falls to row 1, which tells these cells from another game's squares.
bool resembles_letters(std::string_view text) {
  const std::string simple = simplify(head_of(text));
  const std::string_view word = leading(skip_to_move(simple), letters_and_digits);
  const std::string_view letters = leading(word, column_letters);
  return !letters.empty() && (letters == word || word.substr(1).starts_with('1'));
}

/// Whether a line carries a game on: it has a move or two apart, or a move number past the first.
bool goes_on_in_letters(std::string_view line) {
  const std::string_view number = leading(line, ascii_digits);
  std::string_view rest = skip_to_move(line);
  int moves = 0;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (word.size() > 2 || (number.empty() && leading(word, column_letters).size() > 1)) {
      return false;
    }
    ++moves;
  }
  return number.empty() ? moves <= 2 : number != "1" || result_in(line);
}

std::optional<std::string_view> take_letters(std::string_view& rest, const GameFile& /*file*/) {
  const std::string_view before = rest = skip(rest, ascii_blanks);
  take_line(rest);
  while (!rest.empty() && goes_on_in_letters(until(rest, "\r\n"))) {
    take_line(rest);
  }
  return before.empty() ? std::nullopt : std::optional(taken_from(before, rest));
}

Reading<Transcript> read_letters(std::string_view game, const GameFile& /*file*/) {
  Transcriber<Rules> transcriber("d1 d2 e1 c1");
  std::array<int, column_letters.size()> heights{};
  for (game = skip_to_move(game); !game.empty(); game = skip_to_move(game)) {
    const std::size_t column = column_letters.find(game.front());
    if (column == std::string_view::npos) {
      // Only a score or a result may follow.
      if (skip(game, "0123456789 \t\r\n-+/:.,()*").empty()) {
        break;
      }
      return transcriber.reject(Flaw::not_a_move, until(game, letter_gaps));
    }
    const std::string_view row = leading(game.substr(1), ascii_digits);
    const std::string_view move = game.substr(0, 1 + row.size());
    if (const int height = ++heights[column]; !row.empty() && parse_natural(row) != height) {
      return transcriber.reject(Flaw::illegal_move, move);
    }
    if (const Reading<> played = transcriber.play(std::to_string(column + 1)); !played) {
      return transcriber.reject(played.error().flaw, move);
    }
    game.remove_prefix(move.size());
  }
  return Transcript{.line = {.log = transcriber.log()}};
}

}  // namespace

const Format letters_format{"letters", Medium::simple_text, resembles_letters, take_letters,
                            read_letters};

}  // namespace tabuleiro::lig4
