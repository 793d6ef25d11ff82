#include "game/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/ruleset.hpp"

namespace tabuleiro::inline game {

std::vector<const GameKind*> Catalogue::current() const {
  std::vector<const GameKind*> kinds = kinds_;
  std::erase_if(kinds, [&](const GameKind* kind) { return kind != newest(kind->info().id); });
  return kinds;
}

Result<const GameKind*> Catalogue::find(std::string_view id) const {
  if (const GameKind* kind = newest(id)) {
    return kind;
  }
  // Ladders and bots go by these names, so people try them here too.
  for (const Ruleset& variant : rulesets_of(*this)) {
    if (variant.id == id) {
      const auto& [option, value] = *variant.options.begin();
      return refuse(codes::unknown_game,
                    fmt::format(R"("{}" is a variant; ask for the game {} with the option {}={})",
                                id, variant.info().id, option, value));
    }
  }
  std::vector<std::string_view> ids;
  for (const GameKind* kind : current()) {
    ids.push_back(kind->info().id);
  }
  return refuse(codes::unknown_game,
                fmt::format("there is no game \"{}\"; the games are {}", id, fmt::join(ids, ", ")));
}

Result<const GameKind*> Catalogue::find(std::string_view id, int rules_version) const {
  for (const GameKind* kind : kinds_) {
    if (kind->info().id == id && kind->info().rules_version == rules_version) {
      return kind;
    }
  }
  return refuse(codes::unknown_game,
                fmt::format("version {} of {} needs a newer Tabuleiro", rules_version, id));
}

const GameKind* Catalogue::newest(std::string_view id) const {
  const GameKind* found = nullptr;
  for (const GameKind* kind : kinds_) {
    const GameInfo& info = kind->info();
    if (info.id == id && (found == nullptr || info.rules_version > found->info().rules_version)) {
      found = kind;
    }
  }
  return found;
}

}  // namespace tabuleiro::inline game
