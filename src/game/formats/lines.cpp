#include "game/formats/lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/typed_text.hpp"

namespace tabuleiro::inline game {

std::string_view head_of(std::string_view content) {
  constexpr std::size_t sniffed_bytes = 8192;
  return content.substr(0, sniffed_bytes);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = until(text, "\r\n");
  text = skip(text.substr(line.size()), ascii_blanks);
  return line;
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(until(text, letters_and_digits).size());
  const std::string_view word = leading(text, letters_and_digits);
  text.remove_prefix(word.size());
  return word;
}

std::string_view taken_from(std::string_view before, std::string_view after) {
  const std::string_view taken = skip(before.substr(0, before.size() - after.size()), ascii_blanks);
  return taken.substr(0, trim(taken).size());
}

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> signs) {
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return text.find(sign) != std::string_view::npos; });
}

bool is_any(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool names_moves(std::string_view name) {
  return is_any(name, {"moves", "game_moves", "movelist", "move list", "move_list", "transcript",
                       "sequence", "seq", "kifu", "log", "pos", "jogadas", "lances", "movimentos"});
}

bool may_count_moves(std::string_view name, std::string_view value) {
  value = trim(value);
  return is_any(name, {"moves", "jogadas", "lances", "movimentos"}) && value.size() <= 2 &&
         parse_natural(value);
}

}  // namespace tabuleiro::inline game
