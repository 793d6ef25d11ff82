#include "club/roster_file/garbled_names.hpp"

#include <algorithm>
#include <string>

#include <utf8proc.h>

namespace tabuleiro::club::roster_file {
namespace {

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    characters += static_cast<char32_t>(character);
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return characters;
}

bool is_capital(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_LU;
}

bool is_small(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_LL;
}

bool occurs_in_names(char32_t character) {
  constexpr std::u32string_view others = U"ŠšŽžŒœ’´ªº–";
  const bool is_accented = character >= U'À' && character <= U'ÿ';
  return is_accented || others.find(character) != std::u32string_view::npos;
}

/// The "á" of DOS is the no-break space of Windows, which the name has lost by now.
bool has_space_in_a_word(std::string_view bytes) {
  const auto is_within = [bytes](std::size_t at, char first, char last) {
    return at < bytes.size() && bytes[at] >= first && bytes[at] <= last;
  };
  for (std::size_t at = 1; at < bytes.size(); ++at) {
    const bool follows_letter = is_within(at - 1, 'a', 'z') || is_within(at - 1, 'A', 'Z');
    if (bytes[at] == '\xA0' && !is_within(at + 1, 'A', 'Z') &&
        (follows_letter || is_within(at + 1, 'a', 'z'))) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool looks_garbled(std::string_view name, std::string_view bytes) {
  const std::u32string text = U' ' + characters_of(name) + U' ';
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const bool wants_capital =
        is_capital(text[at + 1]) || (at == 1 && std::ranges::any_of(text, is_capital));
    const bool has_wrong_case =
        is_capital(text[at]) ? is_small(text[at - 1]) : is_small(text[at]) && wants_capital;
    if (text[at] > U'\x7F' && (!occurs_in_names(text[at]) || has_wrong_case)) {
      return true;
    }
  }
  return has_space_in_a_word(bytes);
}

}  // namespace tabuleiro::club::roster_file
