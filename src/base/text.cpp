#include "base/text.hpp"

#include <charconv>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

namespace tabuleiro::inline base {
namespace {

/// Whether the character would break a line, drive a terminal or reorder the text around a name.
bool is_control(utf8proc_int32_t character) {
  const utf8proc_category_t category = utf8proc_category(character);
  const bool reorders =
      (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return reorders || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::optional<int> parse_natural(std::string_view text) {
  int value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || text.starts_with('-')) {
    return std::nullopt;
  }
  return value;
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

Result<std::string> display_line(std::string_view text, int longest, Code code,
                                 std::string_view what) {
  text = trim(text);
  utf8proc_uint8_t* composed = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &composed, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, &std::free);
  if (size < 0) {
    return refuse(code, fmt::format("{} must be valid UTF-8", what));
  }

  int length = 0;
  for (utf8proc_ssize_t at = 0; at < size; ++length) {
    utf8proc_int32_t character = 0;
    at += utf8proc_iterate(composed + at, size - at, &character);
    if (is_control(character)) {
      return refuse(code, fmt::format("{} may not hold control characters", what));
    }
  }
  if (length > longest) {
    return refuse(code, fmt::format("{} has at most {} characters", what, longest));
  }
  return std::string(reinterpret_cast<const char*>(composed), size);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    if (size < 0) {
      shown += "\uFFFD";
    } else if (is_control(character)) {
      shown += fmt::format("\\u{:04x}", character);
    } else {
      shown += text.substr(0, size);
    }
    text.remove_prefix(size < 0 ? 1 : size);
  }
  return shown;
}

Result<std::string> display_name(std::string_view text) {
  return display_line(text, longest_name, codes::bad_name, "a name");
}

}  // namespace tabuleiro::inline base
