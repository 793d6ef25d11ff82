// Checks the two claims of docs/contributors/war-balance.md, and exits with 1 if either fails.

#include <algorithm>
#include <cstdio>
#include <span>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "games/war/simulator.hpp"
#include "war_lab/arena.hpp"

namespace tabuleiro::war {
namespace {

constexpr int battles_a_measurement = 2000;
/// The search uses none from here up.
constexpr std::uint64_t first_fresh_seed = 1'000'000;

bool check_best_armies(const FigureTable& figures) {
  constexpr std::array golds{10, 12, 14, 16, 18, 20, 24, 28, 32, 36, 40};
  Muster used;
  fmt::print("gold  best army    score  best reply   score\n");
  for (const int gold : golds) {
    Arena arena(figures, gold, battles_a_measurement, first_fresh_seed + gold);
    const Standing best = arena.ranking().front();
    const Standing reply = arena.best_reply(best.army);
    fmt::print("{:4}  {:11}  {:4.0f}%  {:11}  {:4.0f}%\n", gold, describe(best.army),
               best.score / 10.0, describe(reply.army), reply.score / 10.0);
    for (const Kind kind : classic_kinds) {
      used[kind] += best.army[kind];
    }
  }
  for (const Kind kind : classic_kinds) {
    if (used[kind] == 0) {
      fmt::print("The {} is in no best army.\n", name_of(kind));
    }
  }
  std::fflush(stdout);
  return std::ranges::all_of(classic_kinds, [&](Kind kind) { return used[kind] > 0; });
}

bool check_counters(const FigureTable& figures) {
  constexpr int armies_listed = 8;
  struct Row {
    Muster army;
    Counter counter;

    int score() const { return counter.score; }
  };
  std::vector<Row> rows;
  std::uint64_t seed = 2 * first_fresh_seed;
  for (const Muster& army : all_musters()) {
    rows.push_back({army, counter_at_equal_gold(figures, army, battles_a_measurement, seed++)});
  }
  std::ranges::stable_sort(rows, {}, &Row::score);

  fmt::print("\ngold  toughest     score  of its counter\n");
  for (const auto& [army, counter] : std::span(rows).first(armies_listed)) {
    fmt::print("{:4}  {:11}  {:4.1f}%  {}\n", price_of(army, figures), describe(army),
               counter.score / 10.0, notate_army(counter.army));
  }
  const auto unanswered =
      std::ranges::count_if(rows, [](const Row& row) { return row.score() < counter_score; });
  fmt::print("No counter was found for {} of {} armies.\n", unanswered, rows.size());
  const auto by_unlike = std::ranges::count_if(rows, [](const Row& row) {
    return row.score() >= counter_score && is_unlike(muster_in(row.counter.army), row.army);
  });
  fmt::print("{} counters differ from their army in at least half their pieces.\n", by_unlike);
  return unanswered == 0;
}

}  // namespace
}  // namespace tabuleiro::war

int main(int argc, char** argv) {
  namespace war = tabuleiro::war;
  const auto set = tabuleiro::enum_named<war::FigureSet>(argc == 2 ? argv[1] : "");
  if (!set || set == war::FigureSet::legends) {
    fmt::print(stderr, "usage: war_balance_check classic|balanced\n");
    return 2;
  }
  const bool every_piece_is_used = war::check_best_armies(war::figures_of(*set));
  const bool every_army_is_countered = war::check_counters(war::figures_of(*set));
  return every_piece_is_used && every_army_is_countered ? 0 : 1;
}
