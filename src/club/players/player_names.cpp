#include "club/players/player_names.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>

#include <fmt/format.h>
#include <utf8proc.h>

#include "base/text.hpp"
#include "club/players/player.hpp"

namespace tabuleiro::club {
namespace {

static_assert(longest_nickname <= longest_name);

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Nothing for invalid UTF-8.
std::optional<std::string> normalised(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
                                             static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
  if (size < 0) {
    return std::nullopt;
  }
  return std::string(reinterpret_cast<const char*>(mapped), size);
}

bool is_letter(utf8proc_int32_t character) {
  const utf8proc_category_t category = utf8proc_category(character);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

/// An accent or vowel sign that has no composed form with its letter.
bool is_mark(utf8proc_int32_t character) {
  const utf8proc_category_t category = utf8proc_category(character);
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

bool is_ascii_letter_or_digit(char character) {
  return (character >= '0' && character <= '9') || (character >= 'A' && character <= 'Z') ||
         (character >= 'a' && character <= 'z');
}

}  // namespace

Result<> check_nickname(std::string_view nickname) {
  if (nickname.empty() || !std::ranges::all_of(nickname, is_ascii_letter_or_digit)) {
    return refuse(codes::bad_nickname,
                  "a nickname is one or more unaccented letters and digits, with no spaces");
  }
  if (std::ssize(nickname) > longest_nickname) {
    return refuse(codes::bad_nickname,
                  fmt::format("a nickname has at most {} characters", longest_nickname));
  }
  return {};
}

Result<std::string> player_name(std::string_view text) {
  const auto name = normalised(trim(text), UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  if (!name) {
    return refuse(codes::bad_name, "a name must be valid UTF-8");
  }
  if (name->empty()) {
    return refuse(codes::bad_name, "a player's name may not be empty");
  }
  int length = 0;
  for (utf8proc_ssize_t at = 0; at < std::ssize(*name); ++length) {
    utf8proc_int32_t character = 0;
    at += utf8proc_iterate(bytes_of(*name) + at, std::ssize(*name) - at, &character);
    const bool is_accent = length > 0 && is_mark(character);
    if (!is_letter(character) && !is_accent && character != ' ') {
      return refuse(codes::bad_name, "a player's name holds only letters and spaces");
    }
  }
  if (length > longest_player_name) {
    return refuse(codes::bad_name,
                  fmt::format("a player's name has at most {} characters", longest_player_name));
  }
  return *name;
}

std::string search_key(std::string_view text) {
  return normalised(text,
                    UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD)
      .value_or("");
}

}  // namespace tabuleiro::club
