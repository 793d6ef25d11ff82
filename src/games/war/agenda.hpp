#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "games/war/battle.hpp"
#include "games/war/piece_set.hpp"

namespace tabuleiro::war {

/// What falls due on each tick of a battle, so that the ticks in between cost nothing.
/// Whatever is due after the time limit never happens.
class Agenda {
public:
  struct Projectile {
    int shooter = 0;
    int target = 0;
  };

  Agenda() {
    constexpr int usual_projectiles = 512;
    flights_.reserve(usual_projectiles);
    mark_busy(time_limit);
  }

  void add_piece(int tick, int piece) {
    if (tick <= time_limit) {
      pieces_[tick].insert(piece);
      mark_busy(tick);
    }
  }

  void remove_piece(int tick, int piece) {
    if (tick <= time_limit) {
      pieces_[tick].erase(piece);
    }
  }

  void add_projectile(int tick, Projectile projectile) {
    if (tick <= time_limit) {
      flights_.push_back({projectile, last_flight_[tick]});
      last_flight_[tick] = flights_.size();
      mark_busy(tick);
    }
  }

  PieceSet pieces_due(int tick) const { return pieces_[tick]; }

  template <class Visit>
  void for_each_projectile_due(int tick, Visit visit) const {
    for (int flight = last_flight_[tick]; flight != 0; flight = flights_[flight - 1].earlier) {
      visit(flights_[flight - 1].projectile);
    }
  }

  /// The first later tick with something due, or the time limit, which `tick` must be before.
  int next_after(int tick) const {
    int from = tick + 1;
    while (true) {
      if (const std::uint64_t ahead = busy_[from / word_bits] >> (from % word_bits); ahead != 0) {
        return from + std::countr_zero(ahead);
      }
      from += word_bits - from % word_bits;
    }
  }

private:
  static constexpr unsigned word_bits = 64;

  /// The projectiles of one tick are a linked list. A link counts from 1, and 0 ends the list.
  struct Flight {
    Projectile projectile;
    int earlier = 0;
  };

  void mark_busy(int tick) { busy_[tick / word_bits] |= std::uint64_t{1} << (tick % word_bits); }

  std::array<PieceSet, time_limit + 1> pieces_{};
  std::array<std::uint16_t, time_limit + 1> last_flight_{};
  std::vector<Flight> flights_;
  std::array<std::uint64_t, time_limit / word_bits + 1> busy_{};
};

}  // namespace tabuleiro::war
