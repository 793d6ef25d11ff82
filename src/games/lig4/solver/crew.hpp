#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace tabuleiro::lig4 {

/// Lets threads that search the same tree share out its branches: each says where it is, and puts
/// off a position that another is in. These are only hints, so losing one costs only time.
class Crew {
public:
  bool is_in(std::uint64_t key) { return place_of(key).load(std::memory_order_relaxed) == key; }

  void enter(std::uint64_t key) { place_of(key).store(key, std::memory_order_relaxed); }

  void leave(std::uint64_t key) {
    place_of(key).compare_exchange_strong(key, 0, std::memory_order_relaxed);
  }

private:
  std::atomic<std::uint64_t>& place_of(std::uint64_t key) { return places_[key % places_.size()]; }

  /// A prime number of them.
  std::array<std::atomic<std::uint64_t>, 4093> places_{};
};

}  // namespace tabuleiro::lig4
