#include "base/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>

#include <iconv.h>
#include <utf8proc.h>

namespace tabuleiro::inline base {
namespace {

/// Turns one encoding into UTF-8.
class Converter {
public:
  /// `unit` is how many bytes to skip over what cannot be converted.
  Converter(const char* encoding, std::size_t unit)
      : handle_(iconv_open("UTF-8", encoding)), unit_(unit) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
      throw std::system_error(errno, std::generic_category(), encoding);
    }
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(handle_); }

  std::string convert(std::string_view bytes) {
    std::string text;
    std::array<char, 256> buffer{};
    while (!bytes.empty()) {
      char* from = const_cast<char*>(bytes.data());
      std::size_t unread = bytes.size();
      char* to = buffer.data();
      std::size_t room = buffer.size();
      const bool stopped = iconv(handle_, &from, &unread, &to, &room) == SIZE_MAX;
      const bool invalid = stopped && errno != E2BIG;
      text.append(buffer.data(), to);
      bytes.remove_prefix(bytes.size() - unread);
      if (invalid) {
        text += "\uFFFD";
        bytes.remove_prefix(std::min(unit_, bytes.size()));
      }
    }
    return text;
  }

private:
  iconv_t handle_;
  std::size_t unit_;
};

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &character);
    if (size < 0) {
      return false;
    }
    bytes.remove_prefix(size);
  }
  return true;
}

/// Line by line, because a file that two programs appended to may hold both encodings.
std::string decode_bytes(std::string_view bytes) {
  if (is_utf8(bytes)) {
    return std::string(bytes);
  }
  Converter windows("WINDOWS-1252", 1);
  std::string text;
  while (!bytes.empty()) {
    const std::size_t last = std::min(bytes.find_first_of("\r\n"), bytes.size() - 1);
    const std::string_view line = bytes.substr(0, last + 1);
    text += is_utf8(line) ? std::string(line) : windows.convert(line);
    bytes.remove_prefix(line.size());
  }
  return text;
}

struct Respelling {
  std::string_view from;
  std::string_view to;
};

constexpr std::array<Respelling, 8> respellings{{
    {"\r\r\n", "\n"},  // CRLF written through a Windows text stream
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\x1A", ""},  // the end-of-file mark of DOS
    {"\uFEFF", ""},
    {"\u200B", ""},
    {"\u00A0", " "},
    {"\u202F", " "},
}};

std::string respell(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const auto* const found = std::ranges::find_if(respellings, [text](const Respelling& each) {
      return text.front() == each.from.front() && text.starts_with(each.from);
    });
    if (found == respellings.end()) {
      plain += text.front();
      text.remove_prefix(1);
    } else {
      plain += found->to;
      text.remove_prefix(found->from.size());
    }
  }
  return plain;
}

}  // namespace

Encoding detect_encoding(std::string_view start) {
  if (start.size() < 2) {
    return Encoding::bytes;
  }
  if (start.starts_with("\xFF\xFE") || (start[0] != '\0' && start[1] == '\0')) {
    return Encoding::utf16_little_endian;
  }
  if (start.starts_with("\xFE\xFF") || (start[0] == '\0' && start[1] != '\0')) {
    return Encoding::utf16_big_endian;
  }
  return Encoding::bytes;
}

std::string decode_text(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::bytes) {
    return respell(decode_bytes(bytes));
  }
  Converter utf16(encoding == Encoding::utf16_little_endian ? "UTF-16LE" : "UTF-16BE", 2);
  return respell(utf16.convert(bytes));
}

std::optional<std::string> decode_text_from(std::string_view bytes, const std::string& name) {
  try {
    return respell(Converter(name.c_str(), 1).convert(bytes));
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

std::map<int, std::string_view> windows_lines(std::string_view bytes) {
  std::map<int, std::string_view> lines;
  for (int number = 1; !bytes.empty(); ++number) {
    const std::string_view line = bytes.substr(0, bytes.find_first_of("\r\n"));
    if (!is_utf8(line)) {
      lines[number] = line;
    }
    bytes.remove_prefix(line.size());
    const auto* const end = std::ranges::find_if(
        respellings, [bytes](const Respelling& each) { return bytes.starts_with(each.from); });
    bytes.remove_prefix(end == respellings.end() ? bytes.substr(0, 1).size() : end->from.size());
  }
  return lines;
}

}  // namespace tabuleiro::inline base
