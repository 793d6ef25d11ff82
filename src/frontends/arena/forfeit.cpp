#include "frontends/arena/forfeit.hpp"

#include <fmt/format.h>

namespace tabuleiro::arena {

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 120;
  std::string shown;
  for (const char byte : text.substr(0, longest)) {
    const bool printable = byte >= ' ' && byte <= '~';
    shown += printable ? std::string(1, byte)
                       : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return fmt::format("'{}{}'", shown, text.size() > longest ? "..." : "");
}

}  // namespace tabuleiro::arena
