#include "games/reversi/engine.hpp"

#include <algorithm>

#include "games/reversi/engine/proof.hpp"
#include "games/reversi/engine/root.hpp"
#include "games/reversi/levels.hpp"
#include "games/reversi/thinker.hpp"

namespace tabuleiro::reversi {
namespace {

/// In thousandths. An estimate is never given as a certainty.
int chances_of(int hundredths, bool exact) {
  if (exact) {
    return hundredths == 0 ? 500 : (hundredths > 0 ? 1'000 : 0);
  }
  // The lead at which one expects three points out of four.
  constexpr int clear_lead = 600;
  const int lead = std::abs(hundredths);
  const int weight = lead * (lead + clear_lead);
  const int edge = static_cast<int>(500LL * weight / (weight + 2 * clear_lead * clear_lead));
  return hundredths > 0 ? 500 + edge : 500 - edge;
}

/// A bot needs only the best move, and scoring every move as deeply takes many times as long.
std::uint64_t nodes_to_appraise(int level) {
  return std::clamp<std::uint64_t>(30 * skill_at(level).nodes, 100'000, 20'000'000);
}

}  // namespace

Engine::Solver::Solver(const SolverOptions& options)
    : table_(options.table_bytes), threads_(options.threads) {}

std::optional<Solution<Square>> Engine::Solver::solve(const Rules::State& state,
                                                      const SolverControl& control) {
  ProofOptions options{.threads = threads_, .stop = control.stop};
  if (control.report) {
    options.report = [&](std::uint64_t nodes, int at_least, int at_most) {
      control.report({nodes, at_least, at_most});
    };
  }
  const Verdict verdict = prove(position_of(state.board), table_, options);
  if (!verdict.exact || control.stop.stop_requested()) {
    return std::nullopt;
  }
  const ScoredMove best = verdict.moves.front();
  return Solution<Square>{best.hundredths / 100, best.square, verdict.nodes};
}

std::vector<Appraisal<Square>> Engine::appraise(const Rules::State& state, const Effort& effort) {
  const Verdict verdict = think_afresh(
      state.board,
      {.nodes = nodes_to_appraise(effort.level), .stop = effort.stop, .lines = square_count});

  std::vector<Appraisal<Square>> appraisals;
  appraisals.reserve(verdict.moves.size());
  for (const auto& [square, hundredths] : verdict.moves) {
    const bool exact = verdict.exact || state.board.after(square).is_over();
    appraisals.push_back({square, {hundredths, exact, chances_of(hundredths, exact)}});
  }
  return appraisals;
}

}  // namespace tabuleiro::reversi
