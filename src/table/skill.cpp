#include "table/skill.hpp"

#include <algorithm>
#include <cmath>

namespace tabuleiro::inline table {
namespace {

constexpr double drift_per_game = 4;
/// The paper's kappa, which keeps a variance positive.
constexpr double least_variance_kept = 1e-4;

double variance_before(const Skill& skill, const SkillModel& model) {
  return skill.deviation == 0 ? 0 : skill.deviation * skill.deviation + model.drift * model.drift;
}

/// The chance that `player` comes first among those placed at `place` or behind.
double chance_to_lead(const Placing& player, std::span<const Placing> players, int place,
                      double spread) {
  double odds = 0;
  for (const Placing& other : players) {
    if (other.place >= place) {
      odds += std::exp((other.skill.value - player.skill.value) / spread);
    }
  }
  return 1 / odds;
}

}  // namespace

Skill level_mark(const LevelMarks& marks, int level) {
  return {static_cast<double>(marks.at(level)), 0};
}

Skill unknown_bot(const LevelMarks& marks) {
  const double lowest = marks.front();
  const double highest = marks.back();
  return {(lowest + highest) / 2, std::max(Skill{}.deviation, (highest - lowest) / 4)};
}

std::vector<Skill> after_game(std::span<const Placing> players, const SkillModel& model) {
  if (players.empty()) {
    return {};
  }
  double total_variance = 0;
  for (const Placing& player : players) {
    total_variance += variance_before(player.skill, model) + model.luck * model.luck;
  }
  const double spread = std::sqrt(total_variance);
  const auto [first, last] = std::ranges::minmax(players, {}, &Placing::place);
  const bool last_place_counts = model.losers_draw || first.place == last.place;

  std::vector<Skill> skills;
  for (const Placing& player : players) {
    double surprise = 0;
    double information = 0;
    // Each place is a contest among those who were not placed ahead of it.
    for (const Placing& taker : players) {
      if (taker.place > player.place || (taker.place == last.place && !last_place_counts)) {
        continue;
      }
      const auto tied =
          static_cast<double>(std::ranges::count(players, taker.place, &Placing::place));
      const double chance = chance_to_lead(player, players, taker.place, spread);
      surprise += ((&taker == &player ? 1 : 0) - chance) / tied;
      information += chance * (1 - chance) / tied;
    }
    const double variance = variance_before(player.skill, model);
    const double damping = model.damped ? std::sqrt(variance) / spread : 1;
    const double kept = 1 - damping * variance / total_variance * information;
    skills.push_back({player.skill.value + variance / spread * surprise,
                      std::sqrt(variance * std::max(kept, least_variance_kept))});
  }
  return skills;
}

std::vector<Skill> after_game(std::span<const Placing> players) {
  const double luck = points_per_logit / std::sqrt(static_cast<double>(players.size()));
  return after_game(players, {.luck = luck, .drift = drift_per_game});
}

}  // namespace tabuleiro::inline table
