#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

#include "games/reversi/engine/huge_block.hpp"
#include "games/reversi/engine/position.hpp"

namespace tabuleiro::reversi {

/// What searches have learnt of positions. Threads share it without locks: a slot is two atomic
/// words, one of them the XOR of the key and the other, so a half-written slot matches no key.
class Table {
  struct Bucket;

public:
  /// The default is what is known of a position that is not in the table.
  struct Entry {
    /// Bounds on the score, in eighths.
    std::int16_t lower = -beyond_eighths;
    std::int16_t upper = beyond_eighths;
    std::uint8_t move = no_move;
    /// How far the bounds can be trusted: a depth, or above every depth a `draft_of` a certainty.
    std::uint8_t draft = 0;
    /// The logarithm of the nodes that it took.
    std::uint8_t cost = 0;
    std::uint8_t age = 0;
  };

  /// Two independent hashes, so a false match needs 64 bits to agree besides the bucket.
  struct Key {
    Bucket* bucket;
    std::uint64_t check;
  };

  /// Takes at most `bytes`, or one cache line if that is more.
  explicit Table(std::size_t bytes);

  /// Makes all that is stored the first to be replaced. No search may be running.
  void grow_older() { ++age_; }

  Key key_of(Position position) const {
    const std::uint64_t own = scramble(scramble(position.own));
    const std::uint64_t check = scramble(own + position.opposing);
    const std::uint64_t place = scramble(own ^ check) >> 32;
    return {buckets_ + (place * bucket_count_ >> 32), check};
  }

  static void prefetch(Key key) { __builtin_prefetch(key.bucket); }

  static Entry find(Key key) {
    for (const Slot& slot : key.bucket->slots) {
      const std::uint64_t entry = slot.entry.load(std::memory_order_relaxed);
      if ((slot.seal.load(std::memory_order_relaxed) ^ entry) == key.check) {
        return std::bit_cast<Entry>(entry);
      }
    }
    return {};
  }

  /// Adds to what is known of the position, or else replaces the bucket's least useful entry.
  void store(Key key, Entry news, std::uint64_t nodes);

private:
  struct Slot {
    std::atomic<std::uint64_t> seal = 0;
    std::atomic<std::uint64_t> entry = std::bit_cast<std::uint64_t>(Entry{});
  };

  struct alignas(64) Bucket {
    std::array<Slot, 4> slots;
  };

  static std::uint64_t scramble(std::uint64_t bits) {
    bits *= 0x9e37'79b9'7f4a'7c15;
    return bits ^ (bits >> 32);
  }

  std::uint64_t bucket_count_;
  HugeBlock memory_;
  Bucket* buckets_;
  std::uint8_t age_ = 1;
};

}  // namespace tabuleiro::reversi
