#include "game/chance.hpp"

#include <bit>
#include <cassert>

namespace tabuleiro::inline game {
namespace {

/// SplitMix64's output for its `index`-th step from `seed`. Spreads a plain seed over all the bits.
std::uint64_t split_mix(std::uint64_t seed, std::size_t index) {
  std::uint64_t mixed = seed + (index + 1) * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

}  // namespace

Chance::Chance(const Seed& seed) {
  for (std::size_t word = 0; word < state_.size(); ++word) {
    std::uint64_t little_endian = 0;
    for (std::size_t byte = 0; byte < 8; ++byte) {
      little_endian |= std::uint64_t{seed[8 * word + byte]} << (8 * byte);
    }
    state_[word] = split_mix(little_endian, word);
  }
}

Chance::Chance(std::uint64_t seed) {
  for (std::size_t word = 0; word < state_.size(); ++word) {
    state_[word] = split_mix(seed, word);
  }
}

std::uint64_t Chance::next() {
  const std::uint64_t drawn = std::rotl(state_[1] * 5, 7) * 9;
  const std::uint64_t shifted = state_[1] << 17;
  state_[2] ^= state_[0];
  state_[3] ^= state_[1];
  state_[1] ^= state_[2];
  state_[0] ^= state_[3];
  state_[2] ^= shifted;
  state_[3] = std::rotl(state_[3], 45);
  return drawn;
}

int Chance::below(int bound) {
  assert(bound > 0);
  const auto range = static_cast<std::uint64_t>(bound);
  // Discarding the lowest 2^64 mod range values leaves every remainder equally likely.
  const std::uint64_t discarded = (0 - range) % range;
  std::uint64_t drawn = next();
  while (drawn < discarded) {
    drawn = next();
  }
  return static_cast<int>(drawn % range);
}

}  // namespace tabuleiro::inline game
