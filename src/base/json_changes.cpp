#include "base/json_changes.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tabuleiro::inline base {
namespace {

constexpr std::string_view replacing = R"({"=":)";

/// The place after the string that opens at `at`.
const char* past_string(const char* at) {
  for (++at; *at != '"'; ++at) {
    at += static_cast<int>(*at == '\\');
  }
  return at + 1;
}

/// Steps through the inside of an object or a list.
class Items {
public:
  explicit Items(std::string_view whole) : rest_(whole.substr(1, whole.size() - 2)) {}

  std::string_view rest() const { return rest_; }

  /// With its quotes and its colon.
  std::string_view take_key() {
    const std::string_view key(rest_.data(), past_string(rest_.data()) + 1);
    rest_.remove_prefix(key.size());
    return key;
  }

  std::string_view take_value() {
    const char* at = rest_.data();
    const char* const end = at + rest_.size();
    for (int depth = 0; at != end && (depth > 0 || *at != ',');) {
      depth +=
          static_cast<int>(*at == '{' || *at == '[') - static_cast<int>(*at == '}' || *at == ']');
      at = *at == '"' ? past_string(at) : at + 1;
    }
    const std::string_view value(rest_.data(), at);
    pass(value);
    return value;
  }

  /// Each takes what it is given, if that comes next.
  bool take_key(std::string_view key) {
    const bool is_next = rest_.starts_with(key);
    rest_.remove_prefix(is_next ? key.size() : 0);
    return is_next;
  }

  bool take_value(std::string_view value) {
    const bool is_next =
        rest_.starts_with(value) && (rest_.size() == value.size() || rest_[value.size()] == ',');
    if (is_next) {
      pass(value);
    }
    return is_next;
  }

private:
  void pass(std::string_view value) {
    rest_.remove_prefix(std::min(rest_.size(), value.size() + 1));
  }

  std::string_view rest_;
};

class ChangeWriter {
public:
  ChangeWriter(std::string& out, const Shorthand& shorthand) : out_(out), shorthand_(shorthand) {}

  /// False, with something left written, if `after` does not keep the keys of `before`.
  bool amend_object(Items before, Items after) {
    out_ += '{';
    while (before.rest() != after.rest()) {
      if (after.rest().empty()) {
        return false;
      }
      const std::string_view key = after.take_key();
      const std::string_view value = after.take_value();
      const bool is_new = before.rest().empty();
      if (key == replacing.substr(1) || (!is_new && !before.take_key(key))) {
        return false;
      }
      if (!before.take_value(value)) {
        out_ += key;
        write_field(key.substr(1, key.size() - 3), before.take_value(), value);
        out_ += ',';
      }
    }
    close_object();
    return true;
  }

private:
  void write_field(std::string_view name, std::string_view before, std::string_view after) {
    if (const auto brief = shorthand_ ? shorthand_(name, after) : std::nullopt) {
      out_ += *brief;
    } else {
      write_change(before, after);
    }
  }

  /// The shorter of an amendment and the new value. `before` is empty if there was none.
  void write_change(std::string_view before, std::string_view after) {
    const std::size_t start = out_.size();
    const bool is_object = after.front() == '{';
    if (before.starts_with(after.front()) &&
        (is_object ? amend_object(Items(before), Items(after))
                   : after.front() == '[' && amend_list(Items(before), Items(after))) &&
        out_.size() - start <= after.size() + (is_object ? replacing.size() : 0)) {
      return;
    }
    out_.resize(start);
    if (is_object) {
      out_.append(replacing).append(after) += '}';
    } else {
      out_ += after;
    }
  }

  /// False, with something left written, if the list has shrunk.
  bool amend_list(Items before, Items after) {
    out_ += '{';
    // The last change, if it was to a plain value, and where its key closes.
    std::string_view last_plain;
    std::size_t last_key_end = 0;
    for (int place = 0; before.rest() != after.rest(); ++place) {
      if (after.rest().empty()) {
        return false;
      }
      const std::string_view value = after.take_value();
      if (before.take_value(value)) {
        continue;
      }
      const std::string_view old = before.take_value();
      const fmt::format_int digits(place);
      out_.resize(value == last_plain ? last_key_end : out_.size());
      out_ += value == last_plain ? ',' : '"';
      last_key_end = out_.append(digits.data(), digits.size()).size();
      out_ += R"(":)";
      write_change(old, value);
      out_ += ',';
      last_plain = value.front() == '{' || value.front() == '[' ? std::string_view() : value;
    }
    close_object();
    return true;
  }

  void close_object() {
    if (out_.back() == ',') {
      out_.pop_back();
    }
    out_ += '}';
  }

  std::string& out_;
  const Shorthand& shorthand_;
};

}  // namespace

void append_json_changes(std::string& out, std::string_view before, std::string_view after,
                         const Shorthand& shorthand) {
  const std::size_t start = out.size();
  if (!ChangeWriter(out, shorthand).amend_object(Items(before), Items(after))) {
    out.resize(start);
    out.append(replacing).append(after) += '}';
  }
}

}  // namespace tabuleiro::inline base
