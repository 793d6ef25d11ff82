#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tabuleiro::inline base {

inline constexpr std::string_view windows_1252 = "Windows-1252";

struct DecodedFile {
  /// Valid UTF-8 with LF line ends.
  std::string text;
  /// The encoding that it was read in, or empty if its bytes were UTF-8 already.
  std::string converted_from;
};

/// The text of a whole file, in an `encoding` that iconv knows. By default ICU chooses among UTF-8,
/// UTF-16 and Windows-1252, which is a guess that the user should be told of. A refusal names the
/// first line that does not fit, and is worded to follow the file's name.
Result<DecodedFile> decode_file(std::string_view bytes, const std::string& encoding = {});

/// `text` with plain spaces for no-break ones, and without the invisible marks that editors leave.
std::string with_plain_spaces(std::string text);

bool is_utf8(std::string_view bytes);

}  // namespace tabuleiro::inline base
