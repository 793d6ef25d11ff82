#pragma once

#include <array>
#include <cstdint>
#include <iterator>

namespace tabuleiro::inline game {

using Seed = std::array<std::uint8_t, 32>;

/// A reproducible generator: xoshiro256** with our own range reduction, because the standard
/// distributions differ between libraries. Stored games replay through it, so its output must never
/// change: a different generator needs a new `version` beside this one.
class Chance {
public:
  static constexpr int version = 1;

  explicit Chance(const Seed& seed);
  /// For tests, simulations and tools.
  explicit Chance(std::uint64_t seed);

  std::uint64_t next();

  /// Uniform in `0..bound-1`. `bound` must be positive; a bound of 1 still draws.
  int below(int bound);

  /// A uniformly chosen element of a container that is not empty.
  template <class Items>
  auto pick(const Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  bool operator==(const Chance&) const = default;

private:
  std::array<std::uint64_t, 4> state_{};
};

}  // namespace tabuleiro::inline game
