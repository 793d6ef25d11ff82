#include "club/ratings/climb.hpp"

#include <algorithm>

namespace tabuleiro::club {
namespace {

/// Level 0 tries to lose, so it is no goal.
constexpr int first_rung = 1;

Rung rung_after(std::optional<int> beaten) {
  const int next = beaten ? *beaten + 1 : first_rung;
  return {beaten, next <= top_bot_level ? std::optional(next) : std::nullopt};
}

}  // namespace

Climb climb_of(Store& store, const Catalogue& catalogue, UserId user) {
  const std::map<std::string, int> beaten = store.results().levels_beaten(user);
  Climb climb;
  for (const Ruleset& rules : rulesets_of(catalogue)) {
    const auto level = beaten.find(rules.id);
    climb[rules.id] =
        rung_after(level == beaten.end() ? std::nullopt : std::optional(level->second));
  }
  return climb;
}

void count_win_over_bots(Store& store, TableKey key, const Ruleset& rules, UserId winner,
                         const Conclusion& conclusion) {
  if (conclusion.ending != Ending::rules ||
      std::ranges::count(conclusion.scores, Score::win) != 1) {
    return;
  }
  const BotGame played = store.results().as_bot_game(key);
  if (!played.had_help && played.bot_levels.size() + 1 == conclusion.scores.size()) {
    store.results().raise_level_beaten(winner, rules.id, std::ranges::min(played.bot_levels));
  }
}

void pass_climb(Store& store, UserId guest, UserId player) {
  for (const auto& [ruleset, level] : store.results().levels_beaten(guest)) {
    store.results().raise_level_beaten(player, ruleset, level);
  }
  store.results().erase_levels_beaten(guest);
}

}  // namespace tabuleiro::club
