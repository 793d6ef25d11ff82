#include "base/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <iconv.h>
#include <unicode/ucsdet.h>
#include <utf8proc.h>

#include "base/text.hpp"

namespace tabuleiro::inline base {
namespace {

/// Empty if there is no sign of one, as in ASCII. ICU's guesses at code pages are left out: it
/// knows none of DOS, and a few names are too little to tell the others apart.
std::string unicode_form_of(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (int rank = 0; rank < count; ++rank) {
    std::string name = ucsdet_getName(matches[rank], &status);
    // ICU gives 25 to UTF-8 with a few damaged bytes, and 80 as UTF-32 to two letters of UTF-16.
    const int least_confidence = name.starts_with("UTF-32") ? 100 : 25;
    if (name.starts_with("UTF") &&
        ucsdet_getConfidence(matches[rank], &status) >= least_confidence) {
      return name;
    }
  }
  return {};
}

/// Windows-1252 would garble such a line in silence.
bool has_accented_utf8_line(std::string_view bytes) {
  std::vector<std::string> lines;
  boost::split(lines, bytes, [](char byte) { return byte == '\n' || byte == '\r'; });
  return std::ranges::any_of(lines, [](const std::string& line) {
    return is_utf8(line) && std::ranges::any_of(line, [](char byte) { return (byte & 0x80) != 0; });
  });
}

Result<std::string> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return refuse(codes::bad_request,
                  fmt::format("cannot be read as \"{}\"; iconv --list names the encodings",
                              printable(encoding)));
  }
  const std::unique_ptr<void, decltype(&iconv_close)> owner(converter, iconv_close);
  std::string text;
  std::array<char, 16384> block{};
  char* from = const_cast<char*>(bytes.data());
  std::size_t unread = bytes.size();
  for (bool goes_on = unread > 0; goes_on;) {
    char* to = block.data();
    std::size_t room = block.size();
    goes_on = iconv(converter, &from, &unread, &to, &room) == SIZE_MAX && errno == E2BIG;
    text.append(block.data(), to);
  }
  // The first is CRLF written through a Windows text stream.
  for (const char* line_end : {"\r\r\n", "\r\n", "\r"}) {
    boost::replace_all(text, line_end, "\n");
  }
  // glibc lets through code points beyond Unicode's last.
  if (unread > 0 || !is_utf8(text)) {
    return refuse(codes::bad_request,
                  fmt::format("cannot be read as {}, which line {} is not in", printable(encoding),
                              std::ranges::count(text, '\n') + 1));
  }
  return text;
}

}  // namespace

Result<DecodedFile> decode_file(std::string_view bytes, const std::string& encoding) {
  const std::string known = encoding.empty() ? unicode_form_of(bytes) : encoding;
  const bool is_presumed = known.empty() && !is_utf8(bytes);
  if (is_presumed && has_accented_utf8_line(bytes)) {
    return refuse(codes::bad_request,
                  "mixes encodings: it " + convert_to_utf8(bytes, "UTF-8").error().message);
  }
  return convert_to_utf8(bytes, known.empty() ? "WINDOWS-1252" : known).map([&](std::string text) {
    return DecodedFile{std::move(text), is_presumed};
  });
}

std::string with_plain_spaces(std::string text) {
  // The first is the end-of-file mark of DOS.
  for (const char* mark : {"\x1A", "\uFEFF", "\u200B"}) {
    boost::replace_all(text, mark, "");
  }
  for (const char* space : {"\u00A0", "\u202F"}) {
    boost::replace_all(text, space, " ");
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                            std::ssize(bytes), nullptr, 0, utf8proc_option_t{}) >= 0;
}

}  // namespace tabuleiro::inline base
