#pragma once

#include "games/reversi/engine/kernel/prelude.hpp"

namespace tabuleiro::reversi {

/// Solves the last few empty squares, where nearly all of a solver's nodes are, with no list and no
/// table. Every function returns a bound as `Searcher::test` does.
template <class Isa>
class LastMoves {
public:
  static constexpr int most_empties = 5;

  explicit LastMoves(Meter& meter) : meter_(meter) {}

  /// The quadrants with an odd number of empty squares. A move there tends to be the region's last.
  static Bitboard odd_quadrants(Bitboard empty) {
    Bitboard odd = 0;
    for (const Bitboard quadrant : quadrants) {
      odd |= std::popcount(empty & quadrant) % 2 == 1 ? quadrant : 0;
    }
    return odd;
  }

  /// An upper bound below `bar`, if the opponent's stable discs give one.
  [[gnu::always_inline]] static std::optional<int> stability_cut(Position position, int bar,
                                                                 int empties) {
    // While squares are empty, many discs are not stable yet, so only a high bar is worth the
    // count.
    const int ceiling = square_count - 2 * std::popcount(position.opposing);
    if (bar < 3 * empties + std::max(ceiling, -10)) {
      return std::nullopt;
    }
    const Bitboard lost = stable_discs(position.opposing, position.empty());
    const int at_most = square_count - 2 * std::popcount(lost);
    return at_most < bar ? std::optional(at_most) : std::nullopt;
  }

  /// For any number of empty squares up to `most_empties`.
  int test(Position position, int bar) {
    const Bitboard empty = position.empty();
    const Bitboard odd = odd_quadrants(empty);
    switch (position.empties()) {
      case 0:
        return position.final_margin();
      case 1:
        return test_one(position.own, std::countr_zero(empty));
      case 2:
        return test_two(position, bar, std::countr_zero(empty), std::bit_width(empty) - 1);
      case 3:
        return test_three(position, bar, odd);
      case 4:
        return test_few<4>(position, bar, odd);
      default:
        return test_few<most_empties>(position, bar, odd);
    }
  }

  /// For four or five empty squares, of which those in `odd` are tried first.
  template <int empties>
  int test_few(Position position, int bar, Bitboard odd) {
    meter_.count();
    if (const std::optional<int> at_most = stability_cut(position, bar, empties)) {
      return *at_most;
    }
    const Bitboard moves = Isa::legal(position);
    if (moves == 0) [[unlikely]] {
      const bool is_over = Isa::legal(position.passed()) == 0;
      return is_over ? position.final_margin() : -test_few<empties>(position.passed(), -bar, odd);
    }
    int best = -beyond_discs;
    for (Bitboard left = moves; left != 0 && best < bar;) {
      Bitboard preferred = narrow(left, odd);
      if constexpr (empties > 4) {
        preferred = narrow(narrow(preferred, corners), ~(x_squares | c_squares));
      }
      const int square = std::countr_zero(preferred);
      left ^= only({square});
      const Position next = position.after(square, Isa::flips(position, square));
      if constexpr (empties > 4) {
        best = std::max(best, -test_few<empties - 1>(next, -bar, odd ^ quadrant_of[square]));
      } else {
        best = std::max(best, -test_three(next, -bar, odd ^ quadrant_of[square]));
      }
    }
    return best;
  }

private:
  /// The moves in `region`, or all of them if none is.
  [[gnu::always_inline]] static Bitboard narrow(Bitboard moves, Bitboard region) {
    const Bitboard inside = moves & region;
    // Arithmetic, because a branch here could not be predicted.
    return inside | (moves & -static_cast<Bitboard>(inside == 0));
  }

  /// Trying the squares is quicker than finding the legal ones first.
  int test_three(Position position, int bar, Bitboard odd) {
    meter_.count();
    // With three squares empty, some quadrant is odd.
    const int first = std::countr_zero(position.empty() & odd);
    const Bitboard others = position.empty() ^ only({first});
    const int second = std::countr_zero(others);
    const int third = std::countr_zero(others & (others - 1));
    const Bitboard first_flips = Isa::flips(position, first);
    const Bitboard second_flips = Isa::flips(position, second);
    const Bitboard third_flips = Isa::flips(position, third);

    int best = -beyond_discs;
    if (first_flips != 0) {
      best = -test_two(position.after(first, first_flips), -bar, second, third);
    }
    if (best < bar && second_flips != 0) {
      best = std::max(best, -test_two(position.after(second, second_flips), -bar, first, third));
    }
    if (best < bar && third_flips != 0) {
      best = std::max(best, -test_two(position.after(third, third_flips), -bar, first, second));
    }
    if (best != -beyond_discs) [[likely]] {
      return best;
    }
    const bool is_over = Isa::legal(position.passed()) == 0;
    return is_over ? position.final_margin() : -test_three(position.passed(), -bar, odd);
  }

  [[gnu::always_inline]] int test_two(Position position, int bar, int first, int second) {
    const int own_best = best_of_two(position, bar, first, second);
    if (own_best != -beyond_discs) [[likely]] {
      return own_best;
    }
    const int opposing_best = best_of_two(position.passed(), -bar, first, second);
    return opposing_best != -beyond_discs ? -opposing_best : position.final_margin();
  }

  /// `-beyond_discs` if the mover must pass.
  [[gnu::always_inline]] int best_of_two(Position position, int bar, int first, int second) {
    meter_.count();
    const Bitboard first_flips = Isa::flips(position, first);
    const Bitboard second_flips = Isa::flips(position, second);
    int best = -beyond_discs;
    if (first_flips != 0) {
      best = -test_one(position.opposing ^ first_flips, second);
    }
    if (best < bar && second_flips != 0) {
      best = std::max(best, -test_one(position.opposing ^ second_flips, first));
    }
    return best;
  }

  /// The exact margin of the owner of `own`, who is to move, when only `square` is empty.
  [[gnu::always_inline]] int test_one(Bitboard own, int square) {
    meter_.count();
    const int lead = 2 * std::popcount(own) - (square_count - 1);
    if (const int flips = count_last_flips(own, square); flips != 0) {
      return lead + 2 * flips + 1;
    }
    const int flips = count_last_flips(~own, square);
    return flips == 0 && lead > 0 ? lead + 1 : lead - 2 * flips - 1;
  }

  Meter& meter_;
};

}  // namespace tabuleiro::reversi
