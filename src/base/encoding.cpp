#include "base/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <map>
#include <memory>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <iconv.h>
#include <unicode/ucsdet.h>
#include <utf8proc.h>

#include "base/text.hpp"

namespace tabuleiro::inline base {
namespace {

/// ICU's first choice among the encodings that we read, by iconv's name for it.
Result<std::string> detect_encoding(std::string_view bytes) {
  static const std::map<std::string_view, std::string> readable{
      {"UTF-8", "UTF-8"},
      {"UTF-16LE", "UTF-16LE"},
      {"UTF-16BE", "UTF-16BE"},
      {"ISO-8859-1", std::string(windows_1252)},
      {"windows-1252", std::string(windows_1252)}};
  // ICU counts signs, and is sure of UTF-8 only at the fourth accent, which a file may not have.
  const std::string sample = fmt::format("{0}{0}{0}{0}", bytes);
  // What ICU grants UTF-16 for any bytes at all.
  constexpr int no_evidence = 10;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (int rank = 0; rank < count; ++rank) {
    const std::string_view name = ucsdet_getName(matches[rank], &status);
    const bool is_baseless =
        name.starts_with("UTF-16") && ucsdet_getConfidence(matches[rank], &status) <= no_evidence;
    if (readable.contains(name) && !is_baseless) {
      return readable.at(name);
    }
  }
  return refuse(codes::bad_request, "is not plainly text in UTF-8, UTF-16 or Windows-1252");
}

Result<DecodedFile> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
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
  const bool was_utf8 = text == bytes;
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
  return DecodedFile{std::move(text), was_utf8 ? "" : encoding};
}

}  // namespace

Result<DecodedFile> decode_file(std::string_view bytes, const std::string& encoding) {
  if (!encoding.empty()) {
    return convert_to_utf8(bytes, encoding);
  }
  return detect_encoding(bytes).and_then(
      [bytes](const std::string& detected) { return convert_to_utf8(bytes, detected); });
}

std::string with_plain_spaces(std::string text) {
  const auto replace = [&text](std::initializer_list<const char*> odd_ones, const char* plain) {
    for (const char* odd : odd_ones) {
      // Far quicker than a replacement that finds nothing.
      if (text.find(odd) != std::string::npos) {
        boost::replace_all(text, odd, plain);
      }
    }
  };
  // The first is the end-of-file mark of DOS.
  replace({"\x1A", "\uFEFF", "\u00AD", "\u200B", "\u200E", "\u200F", "\u2060"}, "");
  replace({"\u00A0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",
           "\u2008", "\u2009", "\u200A", "\u202F", "\u205F", "\u3000"},
          " ");
  return text;
}

bool is_utf8(std::string_view bytes) {
  return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                            std::ssize(bytes), nullptr, 0, utf8proc_option_t{}) >= 0;
}

}  // namespace tabuleiro::inline base
