#include "games/reversi/engine/evaluation.hpp"
#include "games/reversi/engine/patterns.hpp"

// The assembler copies the file in, which takes no time to compile, and fails if it is too short.
static_assert(tabuleiro::reversi::layer_count * tabuleiro::reversi::weight_count == 2'727'168);
asm(".pushsection .rodata\n"
    ".globl tabuleiro_reversi_weights\n"
    ".hidden tabuleiro_reversi_weights\n"
    "tabuleiro_reversi_weights:\n"
    ".incbin \"" TABULEIRO_REVERSI_WEIGHTS
    "\", 0, 2727168\n"
    ".popsection\n");

extern "C" const std::int8_t tabuleiro_reversi_weights[];

namespace tabuleiro::reversi {

const Evaluation& Evaluation::built_in() {
  static const Evaluation evaluation({tabuleiro_reversi_weights, layer_count * weight_count});
  return evaluation;
}

}  // namespace tabuleiro::reversi
