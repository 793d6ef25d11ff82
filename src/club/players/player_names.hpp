#pragma once

#include <functional>

#include "base/result.hpp"

namespace tabuleiro::club {

/// In characters. A nickname fits wherever a seat's name does.
inline constexpr int longest_nickname = 40;
inline constexpr int longest_player_name = 120;

/// Refuses with `bad_nickname` anything but 1 to `longest_nickname` ASCII letters and digits.
Result<> check_nickname(std::string_view nickname);

/// The name as the roster keeps it: trimmed, with plain spaces and in composed form. Refuses with
/// `bad_name` anything but 1 to `longest_player_name` letters of any alphabet, spaces, apostrophes,
/// hyphens and full stops. It starts with a letter, so no spreadsheet takes it for a formula.
Result<std::string> player_name(std::string_view text);

/// A valid nickname, in lower case, that `is_taken` denies. Nicknames are public and names are not,
/// so it tells little: "bia" for Bia Reis, or else "biar", or else "bia2", "bia3" and so on.
std::string make_nickname(std::string_view name,
                          const std::function<bool(const std::string&)>& is_taken);

/// `text` without case or accents, for searching and sorting. Empty for invalid UTF-8.
std::string search_key(std::string_view text);
/// Refuses with `bad_request` text to search for that is too long, or not UTF-8.
Result<> check_search(std::string_view text);

}  // namespace tabuleiro::club
