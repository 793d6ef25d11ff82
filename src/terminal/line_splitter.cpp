#include "terminal/line_splitter.hpp"

#include <utility>

namespace tabuleiro::terminal {

std::optional<Line> LineSplitter::next() {
  std::string unit = next_unit();
  if (std::exchange(after_carriage_return_, false)) {
    while (is_character(unit, '\r')) {
      unit = next_unit();
    }
    if (is_character(unit, '\n')) {
      unit = next_unit();
    }
  }
  if (unit.empty()) {
    return std::nullopt;
  }

  std::string bytes;
  while (!unit.empty() && !is_character(unit, '\n') && !is_character(unit, '\r')) {
    if (bytes.size() <= longest_line) {
      bytes += unit;
    }
    unit = next_unit();
  }
  after_carriage_return_ = is_character(unit, '\r');
  if (bytes.size() > longest_line) {
    return Line{.too_long = true};
  }
  return Line{decode_text(bytes, *encoding_)};
}

std::string LineSplitter::next_unit() {
  if (!encoding_) {
    fill(2);
    encoding_ = detect_encoding(unread_);
  }
  const std::size_t size = encoding_ == Encoding::bytes ? 1 : 2;
  fill(size);
  std::string unit = unread_.substr(0, size);
  unread_.erase(0, size);
  return unit;
}

void LineSplitter::fill(std::size_t size) {
  while (unread_.size() < size) {
    const std::optional<char> byte = next_byte_();
    if (!byte) {
      return;
    }
    unread_ += *byte;
  }
}

bool LineSplitter::is_character(std::string_view unit, char character) const {
  if (encoding_ == Encoding::bytes) {
    return unit.starts_with(character);
  }
  const std::size_t low = encoding_ == Encoding::utf16_little_endian ? 0 : 1;
  return unit.size() == 2 && unit[low] == character && unit[1 - low] == '\0';
}

}  // namespace tabuleiro::terminal
