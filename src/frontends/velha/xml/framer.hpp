#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tabuleiro::velha_xml {

/// Cuts a stream into messages, which may be on one line each or indented over many.
/// The result does not depend on how the stream was split into segments.
class Framer {
public:
  static constexpr std::size_t longest_message = 4096;

  /// Take every `next` message before appending more.
  void append(std::string_view bytes);

  /// The next message, valid or not; nothing until more bytes come.
  std::optional<std::string> next();

  /// The start of a message whose end has not come.
  std::string_view unfinished() const { return pending_; }

  /// Whether `next` has met a message that is too long. Nothing follows one.
  bool overflowed() const { return overflowed_; }

private:
  std::string pending_;
  bool overflowed_ = false;
};

std::string_view without_byte_order_mark(std::string_view text);

}  // namespace tabuleiro::velha_xml
