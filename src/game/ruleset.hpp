#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/catalogue.hpp"

namespace tabuleiro::inline game {

/// One way to play a game: by its classic rules, or by one of its variants.
struct Ruleset {
  /// The game's id for the classic rules, and otherwise such as "dino-expedition". Results are
  /// stored under it.
  std::string id;
  const GameKind* kind = nullptr;
  /// What a table must ask for. Empty for the classic rules.
  Setup options;
  LevelMarks level_marks{};

  const GameInfo& info() const { return kind->info(); }
};

/// The classic rules come first.
std::vector<Ruleset> rulesets_of(const GameKind& kind);
/// Those of all the current games, in the catalogue's order.
std::vector<Ruleset> rulesets_of(const Catalogue& catalogue);

/// The one that a table with `options` plays by.
Ruleset ruleset_for(const GameKind& kind, const Setup& options);

/// Refuses an unknown `id` as an unknown game.
Result<Ruleset> find_ruleset(const Catalogue& catalogue, std::string_view id);

}  // namespace tabuleiro::inline game
