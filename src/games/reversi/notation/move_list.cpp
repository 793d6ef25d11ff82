#include "games/reversi/notation/move_list.hpp"

#include <cctype>

#include "base/text.hpp"
#include "game/formats/lines.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view move_separators = " \t\n\r\v\f,;.:()[]/|\"'+!?";
constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";

/// In "f5pad6" no letter tells where a pass ends, but the square after it starts with one.
std::string_view leading_pass(std::string_view text) {
  std::string_view word = leading(text, small_letters);
  if (word.empty()) {
    word = text.substr(0, 2);
  } else if (word.size() > 2 && Rules::parse(text.substr(word.size() - 1, 2))) {
    word.remove_suffix(1);
  }
  return is_written_pass(word) ? word : "";
}

/// Such as "33-31", "33 x 31" or, after a whole game, "+2" or "-02.00".
bool is_closing_result(std::string_view text, const Scoresheet& sheet) {
  const std::string_view figures = "0123456789 \t\n\r\v\f+-x:./()\"'";
  const bool has_two_sides = !leading(skip(skip(text, ascii_digits), " "), "-x").empty();
  const bool may_end = sheet.state().board.is_over() || (sheet.ply_count() > 0 && has_two_sides);
  const bool is_pgn_result = sheet.ply_count() > 0 && is_any(trim(text), {"*", "1/2-1/2", "1/2"});
  return is_pgn_result || (may_end && skip(text, figures).empty());
}

/// The length of the move number that opens `text`; 0 if there is none. One that is not marked as
/// in "12." must be plausible and precede a move, or a mistyped square could pass for a number.
std::size_t move_number_length(std::string_view text, const Scoresheet& sheet) {
  const std::string_view digits = leading(text, ascii_digits);
  const std::string_view rest = text.substr(digits.size());
  const std::optional<int> number = parse_natural(digits);
  if (!number) {
    return 0;
  }
  const int most = sheet.ply_count() + (sheet.line().start.empty() ? 2 : square_count);
  const bool precedes_move = !leading(skip(rest, " \t,;|-\"'"), small_letters).empty() ||
                             !leading_pass(skip(rest, " \t")).empty();
  return !leading(rest, ".):").empty() || (*number <= most && precedes_move) ? digits.size() : 0;
}

/// "a10" is a mistake, and not a1 followed by a number, which "1.f52.d6" may be.
bool runs_into_digits(std::string_view text) {
  const std::string_view digits = leading(text.substr(2), ascii_digits);
  return !digits.empty() && leading(text.substr(2 + digits.size()), ".):").empty();
}

/// A letter and its digits, so that the moves after "z9" in "z9d6c3" are not blamed with it.
std::string_view bad_part(std::string_view text) {
  const std::string_view digits = leading(text.substr(1), ascii_digits);
  const bool is_like_a_square = !leading(text, small_letters).empty() && !digits.empty();
  return is_like_a_square ? text.substr(0, 1 + digits.size()) : until(text, move_separators);
}

/// Enters or skips what opens `text`, and returns its length.
Reading<std::size_t> read_item(std::string_view text, Scoresheet& sheet) {
  if (is_closing_result(text, sheet)) {
    return text.size();
  }
  if (const std::size_t length = move_number_length(text, sheet); length > 0) {
    return length;
  }
  std::string_view word = leading_pass(text);
  if (word.empty() && text.front() == '-') {
    return 1;
  }
  if (word.empty()) {
    word = text.substr(0, 2);
    if (!Rules::parse(word) || runs_into_digits(text)) {
      return sheet.reject(bad_part(text));
    }
  }
  return sheet.enter(word).map([&] { return word.size(); });
}

/// Whether `rest`, the end of `text`, can be dropped with no move lost.
bool is_remark(std::string_view text, std::string_view rest) {
  const std::string_view before = text.substr(0, text.size() - rest.size());
  const bool stands_apart =
      before.empty() || std::isalnum(static_cast<unsigned char>(before.back())) == 0;
  const bool is_half_a_square = leading(rest, small_letters).size() == 1;
  return stands_apart && !is_half_a_square && !mentions_square(rest);
}

/// Such as "g8:+18" or "g8 18", where the number is no label of a next move.
bool is_scored_square(std::string_view text) {
  if (!Rules::parse(text.substr(0, 2))) {
    return false;
  }
  const std::string_view gap = leading(text.substr(2), " \t,:=(+-");
  const std::string_view rest = text.substr(2 + gap.size());
  return !gap.empty() && !leading(rest, ascii_digits).empty() &&
         (gap.starts_with(':') || !mentions_square(rest));
}

Reading<> read_items(std::string_view text, Scoresheet& sheet, bool allows_remark) {
  for (std::string_view rest = skip(text, move_separators); !rest.empty();) {
    const Reading<std::size_t> length = read_item(rest, sheet);
    if (!length) {
      const bool ends_here =
          allows_remark && length.error().flaw == Flaw::not_a_move && is_remark(text, rest);
      return ends_here ? Reading<>() : tl::unexpected(length.error());
    }
    rest = skip(rest.substr(*length), move_separators);
  }
  return {};
}

}  // namespace

bool mentions_square(std::string_view text) {
  std::size_t letters = 0;
  for (const char character : text) {
    if (letters > 0 && letters <= 2 && character >= '0' && character <= '9') {
      return true;
    }
    letters = character >= 'a' && character <= 'z' ? letters + 1 : 0;
  }
  return false;
}

int count_squares(std::string_view text) {
  int count = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    count += Rules::parse(text.substr(0, 2)) ? 1 : 0;
  }
  return count;
}

Reading<> read_move_list(std::string_view simple, Scoresheet& sheet) {
  return read_items(simple, sheet, false);
}

Reading<> read_remarked_moves(std::string_view simple, Scoresheet& sheet) {
  // After a board or joined moves, a lone square with a number is as often the solution.
  const std::string_view start = skip(simple, move_separators);
  const std::string_view word = until(start, move_separators);
  const std::string_view joined = word.size() > 2 && mentions_square(word) ? word : "";
  const std::string_view next = skip(start.substr(joined.size()), move_separators);
  if (!is_scored_square(next)) {
    return read_items(simple, sheet, true);
  }
  return read_move_list(joined, sheet).and_then([&]() -> Reading<> {
    return sheet.reject(next.substr(0, 2), Flaw::ambiguous);
  });
}

Reading<> read_moves_among_remarks(std::string_view simple, Scoresheet& sheet) {
  bool has_moves = sheet.ply_count() > 0;
  while (!simple.empty()) {
    const std::string_view field = until(simple, ";\r\n");
    const std::string_view start = skip(field, " \t\"'0123456789.)");
    const std::string_view word = until(start, " \t");
    if (is_scored_square(start) && (!has_moves || start[2] == ':')) {
      simple.remove_prefix(until(simple, "\r\n").size());
    } else {
      if (mentions_square(word) || !leading_pass(word).empty()) {
        if (Reading<> read = read_items(field, sheet, true); !read) {
          return read;
        }
        has_moves = true;
      }
      simple.remove_prefix(field.size());
    }
    simple = skip(simple, ";\r\n");
  }
  return {};
}

}  // namespace tabuleiro::reversi
