#include "games/reversi/notation/move_list.hpp"

#include "core/text.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view move_separators = " \t\n\r\v\f,;.:()]/|\"'+";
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
  return may_end && skip(text, figures).empty();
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

/// Of a PGN tag such as `[Black "Ana"]`; for any other bracket, just its own.
std::size_t bracket_length(std::string_view text) {
  const std::string_view key = leading(text.substr(1), small_letters);
  const bool is_tag = text.substr(1 + key.size()).starts_with(" \"") && key != "fen";
  return is_tag && !key.empty() ? until(text, "]").size() : 1;
}

/// Enters or skips what opens `text`, and returns its length.
Reading<std::size_t> read_item(std::string_view text, Scoresheet& sheet) {
  if (text.front() == '[') {
    return bracket_length(text);
  }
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

}  // namespace

Reading<> read_move_list(std::string_view simple, Scoresheet& sheet) {
  for (simple = skip(simple, move_separators); !simple.empty();) {
    const Reading<std::size_t> length = read_item(simple, sheet);
    if (!length) {
      return tl::unexpected(length.error());
    }
    simple = skip(simple.substr(*length), move_separators);
  }
  return {};
}

}  // namespace tabuleiro::reversi
