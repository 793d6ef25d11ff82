#include "base/typed_text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace tabuleiro::inline base {
namespace {

struct Decoded {
  /// Negative for a byte that starts no valid character.
  utf8proc_int32_t code_point = -1;
  std::size_t length = 1;
};

const utf8proc_uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

Decoded decode_first(std::string_view text) {
  Decoded decoded;
  const auto length = utf8proc_iterate(as_bytes(text), std::ssize(text), &decoded.code_point);
  return length > 0 ? Decoded{decoded.code_point, static_cast<std::size_t>(length)} : Decoded{};
}

/// Invalid UTF-8 is left as it is, for the reader to report where it stands.
std::string fold_characters(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP);
  // Most files are ASCII, for which the lowering below does the same at a fraction of the cost.
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  utf8proc_uint8_t* bytes = nullptr;
  const auto length =
      is_ascii ? -1 : utf8proc_map(as_bytes(text), std::ssize(text), &bytes, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
  if (length >= 0) {
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length)};
  }
  std::string lowered(text);
  for (char& byte : lowered) {
    byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  }
  return lowered;
}

}  // namespace

std::string simplify(std::string_view text) {
  std::string uncommented;
  while (!text.empty()) {
    const std::string_view kept = until(text, "#%");
    uncommented += kept;
    text.remove_prefix(kept.size());
    text.remove_prefix(until(text, "\r\n").size());
  }
  return fold_characters(uncommented);
}

std::string_view leading(std::string_view text, std::string_view characters) {
  return text.substr(0, text.find_first_not_of(characters));
}

std::string_view skip(std::string_view text, std::string_view characters) {
  return text.substr(leading(text, characters).size());
}

std::string_view until(std::string_view text, std::string_view characters) {
  return text.substr(0, text.find_first_of(characters));
}

std::string excerpt_of(std::string_view text) {
  constexpr int longest_excerpt = 24;
  constexpr std::array unprintable = {UTF8PROC_CATEGORY_CC, UTF8PROC_CATEGORY_CF,
                                      UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_ZP};
  text = until(text, "\r\n");
  std::string excerpt;
  for (int count = 0; count < longest_excerpt && !text.empty(); ++count) {
    const auto [code_point, length] = decode_first(text);
    const bool is_printable =
        code_point >= 0 && std::ranges::count(unprintable, utf8proc_category(code_point)) == 0;
    excerpt += is_printable ? text.substr(0, length) : "\uFFFD";
    text.remove_prefix(length);
  }
  return text.empty() ? excerpt : excerpt + "...";
}

}  // namespace tabuleiro::inline base
