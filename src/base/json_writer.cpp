#include "base/json_writer.hpp"

#include <algorithm>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

namespace tabuleiro::inline base {
namespace {

/// Enough for a table of a small game.
constexpr std::size_t first_capacity = 1000;

bool needs_escape(char byte) {
  return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\';
}

}  // namespace

JsonWriter::JsonWriter() : text_(first_capacity, '\0') {}

void JsonWriter::begin_object() {
  open('{');
}

void JsonWriter::end_object() {
  close('}');
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  needs_comma_ = false;
  open(':');
  return *this;
}

void JsonWriter::text(std::string_view words) {
  if (std::ranges::any_of(words, [](char byte) { return needs_escape(byte); })) {
    word(boost::json::serialize(boost::json::string_view(words)));
    return;
  }
  char* place = extend(words.size() + 2);
  place[0] = '"';
  std::ranges::copy(words, place + 1);
  place[words.size() + 1] = '"';
}

void JsonWriter::number(std::int64_t whole) {
  const fmt::format_int digits(whole);
  word({digits.data(), digits.size()});
}

void JsonWriter::flag(bool on) {
  word(on ? "true" : "false");
}

void JsonWriter::null() {
  word("null");
}

void JsonWriter::value(const boost::json::value& tree) {
  using boost::json::kind;
  switch (tree.kind()) {
    case kind::null:
      null();
      break;
    case kind::bool_:
      flag(tree.get_bool());
      break;
    case kind::int64:
      number(tree.get_int64());
      break;
    case kind::string:
      text(tree.get_string());
      break;
    case kind::array:
      list(tree.get_array(), [this](const boost::json::value& item) { value(item); });
      break;
    case kind::object:
      begin_object();
      for (const auto& member : tree.get_object()) {
        key(member.key()).value(member.value());
      }
      end_object();
      break;
    case kind::uint64:
    case kind::double_:
      word(boost::json::serialize(tree));
      break;
  }
}

std::string JsonWriter::finish() && {
  text_.resize(length_);
  return std::move(text_);
}

void JsonWriter::open(char bracket) {
  *extend(1) = bracket;
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  needs_comma_ = false;
  *extend(1) = bracket;
}

void JsonWriter::word(std::string_view literal) {
  std::ranges::copy(literal, extend(literal.size()));
}

}  // namespace tabuleiro::inline base
