#pragma once

#include <optional>
#include <string>

#include <boost/describe/enum_from_string.hpp>
#include <boost/describe/enum_to_string.hpp>

// For enumerations listed with BOOST_DESCRIBE_ENUM.

namespace tabuleiro::inline base {

template <class Enum>
const char* name_of(Enum value) {
  return boost::describe::enum_to_string(value, "");
}

template <class Enum>
std::optional<Enum> enum_named(const std::string& name) {
  Enum value{};
  return boost::describe::enum_from_string(name.c_str(), value) ? std::optional(value)
                                                                : std::nullopt;
}

}  // namespace tabuleiro::inline base
