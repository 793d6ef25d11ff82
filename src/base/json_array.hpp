#pragma once

#include <functional>

#include <boost/json/value.hpp>

namespace tabuleiro::inline base {

/// The JSON array of `convert(item)` for each item.
template <class Items, class Convert = std::identity>
boost::json::array array_of(const Items& items, Convert convert = {}) {
  boost::json::array array;
  array.reserve(items.size());
  for (const auto& item : items) {
    array.emplace_back(std::invoke(convert, item));
  }
  return array;
}

}  // namespace tabuleiro::inline base
