#pragma once

#include <cstdint>
#include <memory>

#include "games/reversi/engine/evaluation.hpp"
#include "games/reversi/engine/meter.hpp"
#include "games/reversi/engine/probcut.hpp"
#include "games/reversi/engine/table.hpp"

namespace tabuleiro::reversi {

class Team;

/// The search is compiled once for each. They give the same answers and visit the same nodes.
enum class InstructionSet { portable, avx2 };

/// The best that this processor runs. `portable` runs on all.
InstructionSet fastest_instruction_set();

/// What one thread searches with. All of it must outlive the searcher.
struct Workbench {
  Table& table;
  const Evaluation& evaluation;
  Meter& meter;
  /// Null for a thread that works alone.
  Team* team = nullptr;
};

/// One thread's search below the root. Scores are for the side to move, and mean nothing once the
/// meter has halted.
class Searcher {
public:
  virtual ~Searcher() = default;

  /// The score in eighths after `depth` moves, which must leave a square empty. It is only a bound
  /// unless it lies strictly between `alpha` and `beta`.
  virtual int estimate(Position position, int depth, int alpha, int beta) = 0;

  /// A bound on the final margin: a lower one above `bar` or an upper one below it. Margins are
  /// even, and `bar` must be odd.
  virtual int test(Position position, int bar, Certainty certainty) = 0;

  /// Works for the team until it is disbanded.
  virtual void serve() = 0;
};

/// All that is compiled for one instruction set. Choosing one is the only dispatch in a search.
struct Kernel {
  Bitboard (*legal)(Position position);
  Bitboard (*flips)(Position position, int square);
  /// The leaves `depth` plies down, where a pass is a ply and a game that ended earlier is a leaf.
  std::uint64_t (*perft)(Position position, int depth);
  std::unique_ptr<Searcher> (*make_searcher)(const Workbench& bench);
};

/// This processor must be able to run `instructions`.
const Kernel& kernel_for(InstructionSet instructions);

}  // namespace tabuleiro::reversi
