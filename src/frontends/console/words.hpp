#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tabuleiro::console {

struct FirstWord {
  std::string word;
  /// Trimmed.
  std::string rest;
};

FirstWord first_word(std::string_view text);

std::vector<std::string> split_words(std::string_view text);

/// With its ASCII letters as capitals.
std::string in_capitals(std::string text);

}  // namespace tabuleiro::console
