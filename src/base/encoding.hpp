#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tabuleiro::inline base {

struct DecodedFile {
  /// Valid UTF-8 with LF line ends.
  std::string text;
  /// Whether it has characters that were only presumed to be in Windows-1252, which the user
  /// should be told.
  bool is_presumed = false;
};

/// The text of a whole file, in an `encoding` that iconv knows. By default that is the form of
/// Unicode that ICU sees in it, and Windows-1252 for a file that is in none. A refusal names the
/// first line that does not fit, and is worded to follow the file's name.
Result<DecodedFile> decode_file(std::string_view bytes, const std::string& encoding = {});

/// `text` with plain spaces for no-break ones, and without the invisible marks that editors leave.
std::string with_plain_spaces(std::string text);

bool is_utf8(std::string_view bytes);

}  // namespace tabuleiro::inline base
