#include "frontends/othello/words.hpp"

#include "base/typed_text.hpp"
#include "games/reversi/rules.hpp"

namespace tabuleiro::othello {

Words words_of(std::string_view line) {
  const std::string simple = simplify(line);
  Words words;
  for (std::string_view rest = skip(simple, ascii_blanks); !rest.empty();) {
    words.emplace_back(until(rest, ascii_blanks));
    rest = skip(rest.substr(words.back().size()), ascii_blanks);
  }
  return words;
}

std::string capital_name(reversi::Square square) {
  std::string name = reversi::Rules::notate(square);
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  return name;
}

}  // namespace tabuleiro::othello
