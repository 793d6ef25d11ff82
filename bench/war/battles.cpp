// Random battles of eight against eight with the classic figures. `items_per_second` is battles a
// CPU-second. Every benchmark fights the same battles.

#include <benchmark/benchmark.h>

#include "games/war/formation.hpp"
#include "war_lab/plain_battle.hpp"

namespace tabuleiro::war {
namespace {

std::vector<Armies> draw_battles() {
  constexpr int count = 2000;
  Chance chance(1);
  std::vector<Armies> battles(count);
  for (Armies& armies : battles) {
    for (const Seat side : sides) {
      armies[side] = scatter(random_muster(hand_size, chance), side, chance);
    }
  }
  return battles;
}

void battles(benchmark::State& state, decltype(&fight) run, bool with_timeline) {
  const std::vector<Armies> drawn = draw_battles();
  const FigureTable& figures = figures_of(FigureSet::classic);
  Timeline timeline;
  while (state.KeepRunningBatch(std::ssize(drawn))) {
    for (const Armies& armies : drawn) {
      benchmark::DoNotOptimize(run(figures, armies, with_timeline ? &timeline : nullptr));
    }
  }
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK_CAPTURE(battles, event_driven, fight, false);
BENCHMARK_CAPTURE(battles, event_driven_with_timeline, fight, true);
BENCHMARK_CAPTURE(battles, every_tick, fight_plainly, false);

}  // namespace
}  // namespace tabuleiro::war
