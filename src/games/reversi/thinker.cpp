#include "games/reversi/thinker.hpp"

#include <algorithm>

#include "games/reversi/engine/root.hpp"

namespace tabuleiro::reversi {
namespace {

using Clock = std::chrono::steady_clock;

/// Whether so many hundredths of the limits have been used.
bool has_spent(int percent, const ThinkingLimits& limits, std::uint64_t nodes,
               Clock::time_point start) {
  return limits.stop.stop_requested() || nodes * 100 / percent >= limits.nodes ||
         (limits.time && (Clock::now() - start) * 100 / percent >= *limits.time);
}

}  // namespace

Thinker::Thinker(std::size_t table_bytes, const Evaluation& evaluation, InstructionSet instructions)
    : table_(table_bytes), evaluation_(evaluation), instructions_(instructions) {}

Verdict Thinker::think(const Board& board, const ThinkingLimits& limits, const Report& report) {
  const Clock::time_point start = Clock::now();
  table_.grow_older();
  Meter meter([&](std::uint64_t nodes) { return !has_spent(100, limits, nodes, start); });
  const auto searcher = kernel_for(instructions_).make_searcher({table_, evaluation_, meter});
  const Position position = position_of(board);
  Root root(position, limits.lines, *searcher, meter);

  if (report) {
    report(root.verdict());
  }
  for (const Pass pass : plan_passes(position.empties(), limits.depth, Aim::best_move_soon)) {
    // A pass that starts later seldom gets far enough to change the choice.
    constexpr int latest_start_percent = 70;
    if (has_spent(latest_start_percent, limits, meter.nodes(), start) || !root.run(pass)) {
      break;
    }
    if (report) {
      report(root.verdict());
    }
  }
  return root.verdict();
}

Verdict think_afresh(const Board& board, const ThinkingLimits& limits) {
  // Few nodes are stored, so two bytes for each is room enough.
  constexpr std::uint64_t most_nodes_to_store = std::uint64_t{8} << 20;
  return Thinker(2 * std::min(limits.nodes, most_nodes_to_store)).think(board, limits);
}

}  // namespace tabuleiro::reversi
