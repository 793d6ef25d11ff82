// Finds the balanced figures by the method of docs/contributors/war-balance.md. It is seeded and
// works in integers, so it finds the same figures on every machine.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "war_lab/arena.hpp"

namespace tabuleiro::war {
namespace {

constexpr std::array searched_golds{10, 12, 16, 20, 30, 40};
constexpr int generations = 20;
constexpr int population = 24;
constexpr int survivors = 6;
constexpr int battles_a_heat = 120;
constexpr int battles_a_repair_heat = 1000;
/// Cards show life in multiples of this.
constexpr int life_step = 5;

/// What the search may change of a piece. Strength multiplies both life and damage; ferocity
/// multiplies damage alone.
enum class Trait { strength, ferocity, flight_time };

/// The limits are percentages of the classic piece.
struct Knob {
  Kind kind;
  Trait trait;
  int lowest;
  int highest;
};

// These limits keep the order of life: Knight, Orc, Wizard, Archer.
constexpr std::array knobs{
    Knob{Kind::knight, Trait::ferocity, 80, 180},
    Knob{Kind::archer, Trait::strength, 60, 110},
    Knob{Kind::archer, Trait::ferocity, 70, 200},
    Knob{Kind::archer, Trait::flight_time, 50, 100},
    Knob{Kind::orc, Trait::strength, 100, 120},
    Knob{Kind::orc, Trait::ferocity, 80, 220},
    Knob{Kind::wizard, Trait::strength, 100, 115},
    Knob{Kind::wizard, Trait::ferocity, 130, 300},
    Knob{Kind::wizard, Trait::flight_time, 25, 100},
};

/// A percentage for each knob.
using Setting = std::array<int, knobs.size()>;

struct Trial {
  Setting setting{};
  int loss = 0;
};

/// Where a generation's settings are drawn.
struct Distribution {
  Setting centre{};
  Setting spread{};
};

int percent_of(int value, int percentage) {
  return (value * percentage + 50) / 100;
}

FigureTable figures_at(const Setting& setting) {
  FigureTable figures = figures_of(FigureSet::classic);
  ByKind<int> damage{{100, 100, 100, 100}};
  for (std::size_t index = 0; index < knobs.size(); ++index) {
    const Knob& knob = knobs[index];
    Figures& card = figures[knob.kind];
    if (knob.trait == Trait::flight_time) {
      card.flight_ticks_per_cell = percent_of(card.flight_ticks_per_cell, setting[index]);
      continue;
    }
    damage[knob.kind] = percent_of(damage[knob.kind], setting[index]);
    if (knob.trait == Trait::strength) {
      card.life = percent_of(card.life / life_step, setting[index]) * life_step;
    }
  }
  for (const Kind kind : classic_kinds) {
    figures[kind].damage = percent_of(figures[kind].damage, damage[kind]);
  }
  return figures;
}

/// A dominant army would end a chain of best replies, so one is followed for a few links.
int dominance(Arena& arena, Muster army) {
  constexpr int links = 3;
  constexpr int wanted_score = 650;
  int weakest = wanted_score;
  for (int link = 0; link < links; ++link) {
    const Standing reply = arena.best_reply(army);
    weakest = std::min(weakest, reply.score);
    army = reply.army;
  }
  return wanted_score - weakest;
}

/// Grows with dominant armies, with pieces that leading armies do not use, and with change.
int loss_of(const Setting& setting, std::uint64_t seed) {
  constexpr int leaders = 3;
  constexpr int wanted_places = 12;
  constexpr int loss_a_missing_place = 15;
  int loss = 0;
  Muster places;
  for (const int gold : searched_golds) {
    Arena arena(figures_at(setting), gold, battles_a_heat, seed);
    const std::vector<Standing> ranking = arena.ranking();
    loss += dominance(arena, ranking.front().army);
    for (const Standing& leader : std::span(ranking).first(leaders)) {
      for (const Kind kind : classic_kinds) {
        places[kind] += leader.army[kind];
      }
    }
  }
  for (const Kind kind : classic_kinds) {
    loss += loss_a_missing_place * std::max(wanted_places - places[kind], 0);
  }
  for (const int percentage : setting) {
    loss += std::abs(percentage - 100) / 5;
  }
  return loss;
}

Setting draw_setting(const Distribution& distribution, Chance& chance) {
  Setting setting = distribution.centre;
  for (std::size_t index = 0; index < knobs.size(); ++index) {
    const int reach = 2 * distribution.spread[index] + 1;
    setting[index] += chance.below(reach);
    setting[index] -= chance.below(reach);
    setting[index] = std::clamp(setting[index], knobs[index].lowest, knobs[index].highest);
  }
  return setting;
}

/// Centres on `best`. The spread shrinks slowly, because losses are noisy.
Distribution refit(const Distribution& old, std::span<const Trial> best) {
  Distribution next;
  for (std::size_t index = 0; index < knobs.size(); ++index) {
    int sum = 0;
    int deviation = 0;
    for (const Trial& trial : best) {
      sum += trial.setting[index];
      deviation += std::abs(trial.setting[index] - old.centre[index]);
    }
    next.centre[index] = (sum + survivors / 2) / survivors;
    next.spread[index] = std::max((old.spread[index] + deviation / survivors + 1) / 2, 2);
  }
  return next;
}

void print_figures(const std::string& stage, const FigureTable& figures) {
  fmt::print("{:24}", stage);
  for (const Kind kind : classic_kinds) {
    const Figures& card = figures[kind];
    fmt::print("  {} {}/{}/{}", name_of(kind), card.life, card.damage, card.flight_ticks_per_cell);
  }
  fmt::print("\n");
  std::fflush(stdout);
}

FigureTable search_figures() {
  Chance chance(1);
  Distribution distribution;
  for (std::size_t index = 0; index < knobs.size(); ++index) {
    distribution.centre[index] = (knobs[index].lowest + knobs[index].highest) / 2;
    distribution.spread[index] = (knobs[index].highest - knobs[index].lowest) / 3;
  }
  for (int generation = 0; generation < generations; ++generation) {
    std::vector<Trial> trials(population);
    for (int index = 0; index < population; ++index) {
      trials[index].setting = draw_setting(distribution, chance);
      trials[index].loss = loss_of(trials[index].setting, generation * population + index);
    }
    std::ranges::stable_sort(trials, {}, &Trial::loss);
    distribution = refit(distribution, std::span(trials).first(survivors));
    print_figures(fmt::format("generation {}, loss {}", generation, trials[population / 2].loss),
                  figures_at(distribution.centre));
  }
  return figures_at(distribution.centre);
}

/// The cheap army that is hardest to counter. Cheap armies have the fewest possible answers.
Standing toughest_cheap_army(const FigureTable& figures) {
  constexpr int cheap_price = 12;
  Standing toughest{.score = 1000};
  for (const Muster& army : all_musters()) {
    if (price_of(army, figures) <= cheap_price) {
      const int score = counter_at_equal_gold(figures, army, battles_a_repair_heat, 0).score;
      toughest = score < toughest.score ? Standing{army, score} : toughest;
    }
  }
  return toughest;
}

/// The tables in which one piece of `army` has about 4% less life or damage.
std::vector<FigureTable> weakenings_of(const Muster& army, const FigureTable& figures) {
  std::vector<FigureTable> tables;
  for (const Kind kind : classic_kinds) {
    if (army[kind] > 0) {
      tables.emplace_back(figures)[kind].life -= 2 * life_step;
      tables.emplace_back(figures)[kind].damage -= std::max(percent_of(figures[kind].damage, 4), 1);
    }
  }
  return tables;
}

/// Weakens the toughest cheap army, a step at a time, until all have a counter.
void repair(FigureTable figures) {
  constexpr int most_steps = 6;
  for (int step = 0; step < most_steps; ++step) {
    const Standing toughest = toughest_cheap_army(figures);
    print_figures(fmt::format("{} countered {}", describe(toughest.army), toughest.score), figures);
    if (toughest.score >= counter_score) {
      return;
    }
    int best_score = 0;
    for (const FigureTable& tried : weakenings_of(toughest.army, figures)) {
      const int score = counter_at_equal_gold(tried, toughest.army, battles_a_repair_heat, 0).score;
      if (score > best_score) {
        best_score = score;
        figures = tried;
      }
    }
  }
}

}  // namespace
}  // namespace tabuleiro::war

int main() {
  fmt::print("Figures are life/damage/flight ticks a cell. The last line is the result.\n");
  tabuleiro::war::repair(tabuleiro::war::search_figures());
}
