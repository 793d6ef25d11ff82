#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include <boost/json/fwd.hpp>

namespace tabuleiro::inline base {

/// Writes JSON text in order, for messages that are sent too often to build a tree for each.
/// It places the commas and escapes the text; the caller keeps keys, values and braces paired.
class JsonWriter {
public:
  JsonWriter();

  void begin_object();
  void end_object();
  /// To be followed by one value.
  JsonWriter& key(std::string_view name);
  /// The same for a literal, which must need no escape.
  template <std::size_t Size>
  JsonWriter& key(const char (&name)[Size]) {
    char* place = extend(Size + 2);
    place[0] = '"';
    std::memcpy(place + 1, name, Size - 1);
    place[Size] = '"';
    place[Size + 1] = ':';
    needs_comma_ = false;
    return *this;
  }

  void text(std::string_view words);
  void number(std::int64_t whole);
  void flag(bool on);
  void null();
  void value(const boost::json::value& tree);

  /// An array, of which `write_item` writes one value for each of `items`.
  template <class Items, class WriteItem>
  void list(const Items& items, WriteItem write_item) {
    open('[');
    for (const auto& item : items) {
      write_item(item);
    }
    close(']');
  }

  std::string finish() &&;

private:
  void open(char bracket);
  void close(char bracket);
  void word(std::string_view literal);
  /// Writes any comma that is due, and returns the place for the next `length` bytes.
  char* extend(std::size_t length) {
    if (const std::size_t needed = length_ + 1 + length; needed > text_.size()) {
      text_.resize(2 * needed);
    }
    if (needs_comma_) {
      text_[length_++] = ',';
    }
    needs_comma_ = true;
    char* place = &text_[length_];
    length_ += length;
    return place;
  }

  /// Only the first `length_` bytes have been written.
  std::string text_;
  std::size_t length_ = 0;
  bool needs_comma_ = false;
};

}  // namespace tabuleiro::inline base
