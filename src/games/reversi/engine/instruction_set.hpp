#pragma once

namespace tabuleiro::reversi {

/// The search is compiled once for each. They give the same answers and visit the same nodes.
enum class InstructionSet { portable, avx2 };

/// The best that this processor runs. `portable` runs on all.
InstructionSet fastest_instruction_set();

}  // namespace tabuleiro::reversi
