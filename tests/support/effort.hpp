#pragma once

namespace tabuleiro {

/// Chooses how much work a test does, since the sanitizers' build is tens of times slower.
constexpr int effort([[maybe_unused]] int optimised, [[maybe_unused]] int debug) {
#ifdef NDEBUG
  return optimised;
#else
  return debug;
#endif
}

}  // namespace tabuleiro
