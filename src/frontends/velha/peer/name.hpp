#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "frontends/velha/player/situation.hpp"

namespace tabuleiro::velha_peer {

using velha_player::Mark;

inline constexpr int highest_game = 9999;

/// What a peer is registered as, such as X1 or O2.
struct Name {
  Mark mark = Mark::X;
  int game = 1;

  /// The other name of the same game.
  Name partner() const { return {velha_player::other(mark), game}; }

  auto operator<=>(const Name&) const = default;
};

/// Accepts only what `to_string` writes.
std::optional<Name> parse_name(std::string_view text);

std::string to_string(Name name);

}  // namespace tabuleiro::velha_peer
