#include "core/digit_notation.hpp"

#include "core/text.hpp"

namespace tabuleiro {
namespace {

constexpr std::string_view digit_separators = " \t\n\r\v\f,;/|[]\"'";

/// The length of a label such as "12." or "12)" for the next move or pair of moves; otherwise 0.
std::size_t label_length(std::string_view text, int moves_read) {
  const std::string_view digits = leading(text, ascii_digits);
  const std::string_view mark = leading(text.substr(digits.size()), ".):");
  const std::size_t length = digits.size() + mark.size();
  const bool precedes_move =
      !leading(skip(text.substr(length), ascii_blanks), ascii_digits).empty();
  const std::optional<int> number = parse_natural(digits);
  const bool is_next =
      number == moves_read + 1 || (moves_read % 2 == 0 && number == moves_read / 2 + 1);
  return !mark.empty() && precedes_move && is_next ? length : 0;
}

/// Tells "4-5" and "4 - 5" from the score in "45 -2".
bool is_joining_dash(std::string_view text, std::size_t at) {
  const auto is_blank = [&](std::size_t place) {
    return ascii_blanks.find(text[place]) != std::string_view::npos;
  };
  return text[at] == '-' && at > 0 && at + 1 < text.size() && is_blank(at - 1) == is_blank(at + 1);
}

}  // namespace

std::vector<std::string> split_digit_moves(std::string_view text) {
  const std::string simple = simplify(text);
  std::vector<std::string> moves;
  std::string_view rest = skip(simple, digit_separators);
  while (!rest.empty() && trim(rest) != "." && trim(rest) != "-") {
    rest = skip(rest.substr(label_length(rest, static_cast<int>(moves.size()))), ascii_blanks);
    const std::string_view digits = leading(rest, ascii_digits);
    if (digits.empty() && !is_joining_dash(simple, simple.size() - rest.size())) {
      moves.emplace_back(until(rest, digit_separators));
      break;
    }
    for (const char digit : digits) {
      moves.emplace_back(1, digit);
    }
    rest = skip(rest.substr(std::max<std::size_t>(digits.size(), 1)), digit_separators);
  }
  return moves;
}

std::string_view leading_digit_moves(std::string_view text) {
  const std::string_view word = until(skip(text, " \t\"'"), " \t,;\"'#%");
  return word == "-" ? "" : word;
}

}  // namespace tabuleiro
