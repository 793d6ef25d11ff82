// Random battles of eight against eight. `items_per_second` is battles a
// CPU-second. Every benchmark of one set of figures fights the same battles.

#include <benchmark/benchmark.h>

#include "games/war/formation.hpp"
#include "war_lab/plain_battle.hpp"

namespace tabuleiro::war {
namespace {

std::vector<Armies> draw_battles(const FigureTable& figures) {
  constexpr int count = 2000;
  Chance chance(1);
  std::vector<Armies> battles(count);
  for (Armies& armies : battles) {
    for (const Seat side : sides) {
      armies[side] = scatter(random_pieces(hand_size, figures, chance), side, chance);
    }
  }
  return battles;
}

void battles(benchmark::State& state, decltype(&fight) run, bool with_timeline,
             FigureSet set = FigureSet::classic) {
  const FigureTable& figures = figures_of(set);
  const std::vector<Armies> drawn = draw_battles(figures);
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
BENCHMARK_CAPTURE(battles, legends, fight, false, FigureSet::legends);

}  // namespace
}  // namespace tabuleiro::war
