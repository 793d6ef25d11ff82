#include "frontends/console/words.hpp"

#include <iterator>
#include <sstream>

#include "base/text.hpp"

namespace tabuleiro::console {

FirstWord first_word(std::string_view text) {
  text = trim(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  return {std::string(word), std::string(trim(text.substr(word.size())))};
}

std::vector<std::string> split_words(std::string_view text) {
  std::istringstream stream{std::string(text)};
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string in_capitals(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') {
      letter += 'A' - 'a';
    }
  }
  return text;
}

}  // namespace tabuleiro::console
