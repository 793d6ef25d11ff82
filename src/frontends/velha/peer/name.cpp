#include "frontends/velha/peer/name.hpp"

#include "base/text.hpp"

namespace tabuleiro::velha_peer {

std::optional<Name> parse_name(std::string_view text) {
  if (text.size() < 2 || text[1] == '0' || (text[0] != 'X' && text[0] != 'O')) {
    return std::nullopt;
  }
  const auto game = parse_natural(text.substr(1));
  if (!game || *game > highest_game) {
    return std::nullopt;
  }
  return Name{text[0] == 'X' ? Mark::X : Mark::O, *game};
}

std::string to_string(Name name) {
  return name_of(name.mark) + std::to_string(name.game);
}

}  // namespace tabuleiro::velha_peer
