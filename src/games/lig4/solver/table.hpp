#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <optional>

#include "games/lig4/solver/key.hpp"

namespace tabuleiro::lig4 {

/// Remembers a bound on the score of each of many positions. Threads may share it: an entry is one
/// atomic word that holds the whole key, so it is never torn and never taken for another's.
class BoundTable {
public:
  /// Takes at most `bytes`, and only as they come to be used. Throws `std::bad_alloc`.
  explicit BoundTable(std::size_t bytes);
  ~BoundTable();
  BoundTable(const BoundTable&) = delete;
  BoundTable& operator=(const BoundTable&) = delete;

  /// Makes it behave exactly as a new table, at little cost. No other thread may be using it.
  void clear();

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  /// A bound that tells whether the score reaches `target`, if one is known: a floor from `target`
  /// up, or a ceiling below it.
  std::optional<int> find(std::uint64_t key, int target) const {
    const std::uint64_t label = label_of(key);
    std::uint64_t found = 0;
    for (std::uint64_t& slot : bucket_of(key).slots) {
      const std::uint64_t entry = std::atomic_ref(slot).load(std::memory_order_relaxed);
      found = (entry & label_mask) == label ? entry : found;
    }
    const int bound = static_cast<int>((found >> bound_shift) & bound_mask) - bound_offset;
    const bool is_floor = (found & floor_flag) != 0;
    return found != 0 && is_floor == (bound >= target) ? std::optional(bound) : std::nullopt;
  }

  /// Keeps what a search for `target` found, in place of the entry that took the fewest `nodes`.
  void store(std::uint64_t key, int target, int bound, std::uint64_t nodes) {
    const std::uint64_t label = label_of(key);
    Bucket& bucket = bucket_of(key);
    std::uint64_t cheapest = ~std::uint64_t{0};
    for (std::size_t way = 0; way < ways; ++way) {
      const std::uint64_t entry =
          std::atomic_ref(bucket.slots[way]).load(std::memory_order_relaxed);
      const std::uint64_t worth = (entry & era_mask) == era_ ? 2 + (entry >> work_shift) : 1;
      cheapest = std::min(cheapest, ((entry & label_mask) == label ? 0 : worth) * ways + way);
    }
    const std::uint64_t work = std::min<std::uint64_t>(std::bit_width(nodes) - 1, most_work);
    const std::uint64_t entry = label | (bound >= target ? floor_flag : 0) |
                                static_cast<std::uint64_t>(bound + bound_offset) << bound_shift |
                                work << work_shift;
    std::atomic_ref(bucket.slots[cheapest % ways]).store(entry, std::memory_order_relaxed);
  }

private:
  // An entry, from its lowest bit: key, era, floor or ceiling, bound, logarithm of the work.
  static constexpr std::uint64_t first_era = std::uint64_t{1} << key_bits;
  static constexpr std::uint64_t era_mask = 15 * first_era;
  static constexpr std::uint64_t floor_flag = 16 * first_era;
  static constexpr std::uint64_t label_mask = floor_flag - 1;
  static constexpr int bound_shift = key_bits + 5;
  static constexpr std::uint64_t bound_mask = 63;
  static constexpr int bound_offset = 32;
  static constexpr int work_shift = bound_shift + 6;
  static constexpr std::uint64_t most_work = 15;

  static constexpr std::size_t ways = 4;
  struct Bucket {
    std::array<std::uint64_t, ways> slots;
  };

  std::uint64_t label_of(std::uint64_t key) const { return key | era_; }

  Bucket& bucket_of(std::uint64_t key) const {
    const std::uint64_t hash = (key * 0x9E37'79B9'7F4A'7C15) >> 32;
    return buckets_[(hash * bucket_count_) >> 32];
  }

  std::size_t bucket_count_;
  Bucket* buckets_;
  /// Entries of any other era count as empty.
  std::uint64_t era_ = first_era;
};

/// The calling thread's own table, cleared. Bots and appraisals use no other, so their memory is
/// bounded by the number of threads, and no earlier search has a say in their answers.
BoundTable& cleared_thread_table();

}  // namespace tabuleiro::lig4
