#include "game/ruleset.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tabuleiro::inline game {

std::vector<Ruleset> rulesets_of(const GameKind& kind) {
  const GameInfo& info = kind.info();
  std::vector<Ruleset> rulesets{{std::string(info.id), &kind, {}, info.level_marks}};
  for (const VariantInfo& variant : info.variants) {
    rulesets.push_back({fmt::format("{}-{}", info.id, variant.value), &kind,
                        Setup{{variant.option, variant.value}}, variant.level_marks});
  }
  return rulesets;
}

std::vector<Ruleset> rulesets_of(const Catalogue& catalogue) {
  std::vector<Ruleset> rulesets;
  for (const GameKind* kind : catalogue.current()) {
    std::ranges::move(rulesets_of(*kind), std::back_inserter(rulesets));
  }
  return rulesets;
}

Ruleset ruleset_for(const GameKind& kind, const Setup& options) {
  const std::vector<Ruleset> rulesets = rulesets_of(kind);
  // The classic rules ask for nothing, so the search ends there at the latest.
  return *std::find_if(rulesets.rbegin(), rulesets.rend(), [&options](const Ruleset& ruleset) {
    return std::ranges::includes(options, ruleset.options);
  });
}

Result<Ruleset> find_ruleset(const Catalogue& catalogue, std::string_view id) {
  std::vector<std::string> ids;
  for (const Ruleset& ruleset : rulesets_of(catalogue)) {
    if (ruleset.id == id) {
      return ruleset;
    }
    ids.push_back(ruleset.id);
  }
  return refuse(codes::unknown_game,
                fmt::format("there is no game \"{}\"; the games are {}", id, fmt::join(ids, ", ")));
}

}  // namespace tabuleiro::inline game
