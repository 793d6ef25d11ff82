#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/format.h>

namespace tabuleiro::arena {

/// HTML that is safe to put in a page, because only `markup` makes it of anything but literals.
struct Markup {
  std::string html;

  Markup& operator+=(const Markup& more) {
    html += more.html;
    return *this;
  }
};

/// `text` for an element or a quoted attribute. Line ends and tabs stay, and other control
/// characters and bytes that are not UTF-8 become `printable`.
std::string escape_html(std::string_view text);

template <class Value>
auto escaped_unless_markup(const Value& value) {
  if constexpr (std::is_same_v<Value, Markup>) {
    return std::string_view{value.html};
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return value;
  } else {
    return escape_html(value);
  }
}

/// `pattern` with each `{}` filled by a value, which is escaped if it is text.
template <class... Values>
Markup markup(std::string_view pattern, const Values&... values) {
  return {fmt::format(fmt::runtime(pattern), escaped_unless_markup(values)...)};
}

}  // namespace tabuleiro::arena
