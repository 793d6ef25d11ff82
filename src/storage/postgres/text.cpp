#include "storage/postgres/text.hpp"

#include <charconv>
#include <cstdint>

#include <fmt/format.h>
#include <utf8proc.h>

namespace tabuleiro::storage {
namespace {

constexpr char escape_mark = '\x01';
constexpr std::string_view bytea_prefix = "\\x";

std::string hex_of_byte(char byte) {
  return fmt::format("{:02x}", static_cast<std::uint8_t>(byte));
}

char byte_of_hex(std::string_view digits) {
  std::uint8_t byte = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
  return static_cast<char>(byte);
}

}  // namespace

std::string to_postgres_text(std::string_view bytes) {
  std::string stored;
  while (!bytes.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &character);
    if (length > 0 && character != '\0' && character != escape_mark) {
      stored += bytes.substr(0, length);
      bytes.remove_prefix(length);
    } else {
      stored += escape_mark + hex_of_byte(bytes.front());
      bytes.remove_prefix(1);
    }
  }
  return stored;
}

std::string from_postgres_text(std::string_view stored) {
  std::string bytes;
  for (std::size_t at = 0; at < stored.size(); ++at) {
    if (stored[at] == escape_mark) {
      bytes += byte_of_hex(stored.substr(at + 1, 2));
      at += 2;
    } else {
      bytes += stored[at];
    }
  }
  return bytes;
}

std::string to_postgres_bytes(std::string_view bytes) {
  std::string stored(bytea_prefix);
  for (const char byte : bytes) {
    stored += hex_of_byte(byte);
  }
  return stored;
}

std::string from_postgres_bytes(std::string_view stored) {
  std::string bytes;
  for (std::size_t at = bytea_prefix.size(); at < stored.size(); at += 2) {
    bytes += byte_of_hex(stored.substr(at, 2));
  }
  return bytes;
}

}  // namespace tabuleiro::storage
