#pragma once

#include <string_view>

#include "base/result.hpp"

namespace tabuleiro {

/// "ok", or the refusal's code: a readable thing to compare in a test.
template <class T>
std::string_view code_of(const Result<T>& result) {
  return result ? "ok" : result.error().code.name;
}

}  // namespace tabuleiro
