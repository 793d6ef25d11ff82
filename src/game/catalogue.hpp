#pragma once

#include <string_view>
#include <vector>

#include "game/match.hpp"

namespace tabuleiro::inline game {

/// The games on offer, in every rules version that stored games may need.
class Catalogue {
public:
  /// The kinds must outlive the catalogue.
  explicit Catalogue(std::vector<const GameKind*> kinds) : kinds_(std::move(kinds)) {}

  /// The newest version of each game, in the order given.
  std::vector<const GameKind*> current() const;

  /// The version that new tables use.
  Result<const GameKind*> find(std::string_view id) const;
  Result<const GameKind*> find(std::string_view id, int rules_version) const;

private:
  /// Null for an unknown game.
  const GameKind* newest(std::string_view id) const;

  std::vector<const GameKind*> kinds_;
};

}  // namespace tabuleiro::inline game
