#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>

#include "games/reversi/board.hpp"
#include "games/reversi/engine/evaluation.hpp"
#include "games/reversi/engine/kernel.hpp"
#include "games/reversi/engine/table.hpp"
#include "games/reversi/verdict.hpp"

namespace tabuleiro::reversi {

/// The search ends at the first limit that it meets, but always finishes depth 1.
struct ThinkingLimits {
  /// In moves. A depth that reaches the last empty square solves the game.
  int depth = square_count;
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  /// The only limit, with `stop`, that makes the answer depend on the machine.
  std::optional<std::chrono::microseconds> time;
  std::stop_token stop;
  /// How many of the best moves to score.
  int lines = 1;
};

/// Searches ever deeper on the caller's thread, and remembers positions from one call to the next.
class Thinker {
public:
  using Report = std::function<void(const Verdict&)>;

  /// `evaluation` must outlive the thinker.
  explicit Thinker(std::size_t table_bytes, const Evaluation& evaluation = Evaluation::built_in(),
                   InstructionSet instructions = fastest_instruction_set());

  /// The best that was found within `limits`. The game must not be over. `report` hears of each
  /// depth as it is finished.
  Verdict think(const Board& board, const ThinkingLimits& limits, const Report& report = {});

private:
  Table table_;
  const Evaluation& evaluation_;
  InstructionSet instructions_;
};

/// Thinks with a new table of at most 16 MB, so that nothing that ran before or runs beside it can
/// change the answer.
Verdict think_afresh(const Board& board, const ThinkingLimits& limits);

}  // namespace tabuleiro::reversi
