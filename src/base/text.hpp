#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tabuleiro::inline base {

inline constexpr int longest_name = 40;

/// `text` without ASCII blanks at either end.
std::string_view trim(std::string_view text);

/// The value of a run of decimal digits; nothing for any other text or on overflow.
std::optional<int> parse_natural(std::string_view text);

/// Two lower-case digits a byte.
std::string to_hex(std::span<const std::uint8_t> bytes);

/// `text` fit to show on one line: trimmed, in composed form and possibly empty. Refuses invalid
/// UTF-8, control characters and more than `longest` characters, with `code` and in terms of
/// `what` the text is, such as "a name".
Result<std::string> display_line(std::string_view text, int longest, Code code,
                                 std::string_view what);

/// `text` as one line that cannot drive a terminal or reorder what is around it. Each control
/// character is spelt as in JSON, `\u001b`, and each byte that is not UTF-8 becomes U+FFFD.
std::string printable(std::string_view text);

/// A `display_line` to show beside a seat, of at most `longest_name` characters.
Result<std::string> display_name(std::string_view text);

}  // namespace tabuleiro::inline base
