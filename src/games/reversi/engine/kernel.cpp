#include "games/reversi/engine/kernel.hpp"

#include "games/reversi/engine/kernel/assembly.hpp"

namespace tabuleiro::reversi {
namespace {

struct Portable {
  static constexpr int vector_bytes = 16;

  static Bitboard legal(Position position) {
    return legal_squares(position.own, position.opposing);
  }

  static Bitboard flips(Position position, int square) {
    return flipped_by({square}, position.own, position.opposing);
  }
};

}  // namespace

#ifdef __x86_64__
/// In kernel_avx2.cpp.
extern const Kernel avx2_kernel;
#endif

InstructionSet fastest_instruction_set() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    return InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

const Kernel& kernel_for([[maybe_unused]] InstructionSet instructions) {
#ifdef __x86_64__
  if (instructions == InstructionSet::avx2) {
    return avx2_kernel;
  }
#endif
  return kernel_of<Portable>;
}

}  // namespace tabuleiro::reversi
