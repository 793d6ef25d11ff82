#pragma once

#include <string>
#include <string_view>

// Text that was typed, pasted or saved by an editor, made ready for a notation's reader.

namespace tabuleiro::inline base {

inline constexpr std::string_view ascii_blanks = " \t\n\r\v\f";
inline constexpr std::string_view ascii_digits = "0123456789";

/// `text` in lower case, with ASCII in place of wide letters, odd spaces and dashes, and without
/// invisible marks or comments. A comment runs from `#` or `%` to the end of its line.
std::string simplify(std::string_view text);

/// The longest start of `text` that holds only `characters`.
std::string_view leading(std::string_view text, std::string_view characters);

/// `text` without the `characters` at its start.
std::string_view skip(std::string_view text, std::string_view characters);

/// The start of `text`, up to the first of `characters`.
std::string_view until(std::string_view text, std::string_view characters);

/// The start of `text`, to be quoted in a message: valid UTF-8 on one line, without controls.
std::string excerpt_of(std::string_view text);

}  // namespace tabuleiro::inline base
