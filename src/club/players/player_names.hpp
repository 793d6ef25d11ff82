#pragma once

#include "base/result.hpp"

namespace tabuleiro::club {

/// In characters. A nickname fits wherever a seat's name does.
inline constexpr int longest_nickname = 40;
inline constexpr int longest_player_name = 120;

/// Refuses with `bad_nickname` anything but 1 to `longest_nickname` ASCII letters and digits.
Result<> check_nickname(std::string_view nickname);

/// The name as the roster keeps it: trimmed and in composed form. Refuses with `bad_name` anything
/// but 1 to `longest_player_name` letters, of any alphabet, and spaces.
Result<std::string> player_name(std::string_view text);

/// `text` without case or accents, for searching and sorting. Empty for invalid UTF-8.
std::string search_key(std::string_view text);

}  // namespace tabuleiro::club
