#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tabuleiro::inline base {

enum class Encoding {
  /// UTF-8, with any line that is not valid UTF-8 read as Windows-1252.
  bytes,
  utf16_little_endian,
  utf16_big_endian,
};

/// Judges by the first two bytes: a byte-order mark, or the zero half of a Latin character.
Encoding detect_encoding(std::string_view start);

/// Valid UTF-8 with LF line ends, no byte-order marks, and plain spaces for no-break ones.
/// What cannot be decoded becomes U+FFFD.
std::string decode_text(std::string_view bytes, Encoding encoding);

/// Likewise from the encoding that iconv knows as `name`; nothing if it knows none.
std::optional<std::string> decode_text_from(std::string_view bytes, const std::string& name);

/// The lines that `Encoding::bytes` reads as Windows-1252, undecoded, by their number from 1.
std::map<int, std::string_view> windows_lines(std::string_view bytes);

}  // namespace tabuleiro::inline base
