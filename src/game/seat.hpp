#pragma once

#include <bit>
#include <initializer_list>
#include <vector>

namespace tabuleiro::inline game {

/// A place at a table, counted from 0 in turn order.
using Seat = int;

inline constexpr int max_seats = 8;

/// The other seat of a two-player game.
constexpr Seat opponent_of(Seat seat) {
  return 1 - seat;
}

class SeatSet {
public:
  constexpr SeatSet() = default;
  constexpr SeatSet(std::initializer_list<Seat> seats) {
    for (const Seat seat : seats) {
      insert(seat);
    }
  }

  /// `seat` must be below `max_seats`.
  constexpr void insert(Seat seat) { bits_ |= 1U << seat; }
  constexpr void erase(Seat seat) { bits_ &= ~(1U << seat); }

  /// False for any number that is not a seat.
  constexpr bool contains(Seat seat) const {
    return seat >= 0 && seat < max_seats && (bits_ & (1U << seat)) != 0;
  }

  constexpr bool empty() const { return bits_ == 0; }

  /// The lowest seat of a set that is not empty.
  constexpr Seat front() const { return std::countr_zero(bits_); }

  /// In ascending order.
  std::vector<Seat> list() const {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < max_seats; ++seat) {
      if (contains(seat)) {
        seats.push_back(seat);
      }
    }
    return seats;
  }

  bool operator==(const SeatSet&) const = default;

private:
  unsigned bits_ = 0;
};

/// The seats whose secrets someone may see: none for a spectator, several at a shared screen.
using Viewer = SeatSet;

}  // namespace tabuleiro::inline game
