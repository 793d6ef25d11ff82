#include "frontends/velha/xml/framer.hpp"

#include <algorithm>
#include <array>

namespace tabuleiro::velha_xml {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view root_end_tag = "</JogoDaVelha";
constexpr std::size_t nowhere = std::string_view::npos;

/// Markup inside which a tag is only text.
struct Aside {
  std::string_view opening;
  std::string_view closing;
};

constexpr std::array<Aside, 3> asides{{{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}};

/// Just past the first `</JogoDaVelha>` from `start` on, or `nowhere`.
std::size_t past_root_end(std::string_view text, std::size_t start) {
  for (std::size_t tag = text.find(root_end_tag, start); tag != nowhere;
       tag = text.find(root_end_tag, tag + 1)) {
    const std::size_t bracket = text.find_first_not_of(blanks, tag + root_end_tag.size());
    if (bracket != nowhere && text[bracket] == '>') {
      return bracket + 1;
    }
  }
  return nowhere;
}

/// The length of the document that `text` begins with, or `nowhere` if it is incomplete.
std::size_t document_length(std::string_view text) {
  std::size_t end = past_root_end(text, 0);
  for (std::size_t at = text.find('<'); end != nowhere && at < end; at = text.find('<', at + 1)) {
    const auto* aside = std::ranges::find_if(
        asides, [&](const Aside& each) { return text.substr(at).starts_with(each.opening); });
    if (aside == asides.end()) {
      continue;
    }
    at = text.find(aside->closing, at + aside->opening.size());
    // An aside left open must not swallow later messages, so it hides a tag only within its line.
    if (text.find('\n', end) < at) {
      return end;
    }
    end = at < end ? end : past_root_end(text, at);
  }
  return end;
}

std::size_t message_length(std::string_view text) {
  const std::size_t line_end = text.find('\n');
  if (line_end == nowhere || without_byte_order_mark(text).starts_with('<')) {
    return document_length(text);
  }
  return std::min(document_length(text.substr(0, line_end)), line_end);
}

}  // namespace

void Framer::append(std::string_view bytes) {
  if (!overflowed_) {
    pending_ += bytes;
  }
}

std::optional<std::string> Framer::next() {
  pending_.erase(0, pending_.find_first_not_of(blanks));
  const std::size_t length = message_length(unfinished().substr(0, longest_message));
  if (length == nowhere) {
    overflowed_ = pending_.size() > longest_message;
    return std::nullopt;
  }
  std::string message = pending_.substr(0, length);
  pending_.erase(0, length);
  return message;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace tabuleiro::velha_xml
