#include "terminal/line_splitter.hpp"

#include "base/encoding.hpp"

namespace tabuleiro::terminal {

std::optional<Line> LineSplitter::next() {
  std::optional<char> byte = next_byte_();
  if (std::exchange(after_carriage_return_, false)) {
    while (byte == '\r') {
      byte = next_byte_();
    }
    if (byte == '\n') {
      byte = next_byte_();
    }
  }
  if (!byte) {
    return std::nullopt;
  }

  std::string bytes;
  for (; byte && byte != '\n' && byte != '\r'; byte = next_byte_()) {
    if (bytes.size() <= longest_line) {
      bytes += *byte;
    }
  }
  after_carriage_return_ = byte == '\r';
  if (bytes.size() > longest_line) {
    return Line{.too_long = true};
  }
  const bool not_text = !is_utf8(bytes) || bytes.find('\0') != std::string::npos;
  return Line{.text = with_plain_spaces(std::move(bytes)), .not_text = not_text};
}

}  // namespace tabuleiro::terminal
