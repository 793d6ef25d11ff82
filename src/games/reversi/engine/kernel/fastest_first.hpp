#pragma once

#include "games/reversi/engine/kernel/last_moves.hpp"
#include "games/reversi/engine/kernel/prelude.hpp"

namespace tabuleiro::reversi {

/// Solves positions that are too small for the evaluation and the shared table to pay. It tries
/// first the moves that leave the fewest replies, and keeps a memo that fits the processor's cache.
template <class Isa>
class FastestFirst {
public:
  explicit FastestFirst(Meter& meter) : meter_(meter), last_moves_(meter) {}

  /// As `Searcher::test`, proven.
  int test(Position position, int bar) {
    const int empties = position.empties();
    if (empties <= LastMoves<Isa>::most_empties) {
      return last_moves_.test(position, bar);
    }
    if (memos_.empty()) {
      memos_.resize(std::size_t{1} << memo_bits);
    }
    return test(position, bar, empties, LastMoves<Isa>::odd_quadrants(position.empty()));
  }

  /// How much choice `next` leaves to its mover. A corner counts double.
  [[gnu::always_inline]] static int count_replies(Position next) {
    const Bitboard replies = Isa::legal(next);
    return std::popcount(replies) + std::popcount(replies & corners);
  }

private:
  static constexpr int memo_bits = 12;

  struct Memo {
    Position position{};
    int lower = -beyond_discs;
    int upper = beyond_discs;
  };

  int test(Position position, int bar, int empties, Bitboard odd) {
    meter_.count();
    Memo& memo = memo_for(position);
    if (memo.position == position && (memo.lower > bar || memo.upper < bar)) {
      return memo.lower > bar ? memo.lower : memo.upper;
    }
    if (const auto at_most = LastMoves<Isa>::stability_cut(position, bar, empties)) {
      return *at_most;
    }
    const Bitboard moves = Isa::legal(position);
    if (moves == 0) [[unlikely]] {
      const bool is_over = Isa::legal(position.passed()) == 0;
      return is_over ? position.final_margin() : -test(position.passed(), -bar, empties, odd);
    }

    MoveList list;
    for (Bitboard left = moves; left != 0; left &= left - 1) {
      const int square = std::countr_zero(left);
      const Position next = position.after(square, Isa::flips(position, square));
      const int parity = static_cast<int>(odd >> square) & 1;
      list.add(square, next, parity - 2 * count_replies(next));
    }
    int best = -beyond_discs;
    while (list.size() > 0 && best < bar) {
      const Move move = list.take_best();
      best =
          std::max(best, -test_next(move.next, -bar, empties - 1, odd ^ quadrant_of[move.square]));
    }

    if (memo.position != position) {
      memo = {position};
    }
    (best > bar ? memo.lower : memo.upper) = best;
    return best;
  }

  [[gnu::always_inline]] int test_next(Position next, int bar, int empties, Bitboard odd) {
    constexpr int few = LastMoves<Isa>::most_empties;
    return empties == few ? last_moves_.template test_few<few>(next, bar, odd)
                          : test(next, bar, empties, odd);
  }

  Memo& memo_for(Position position) {
    const std::uint64_t hash =
        position.own * 0x9e37'79b9'7f4a'7c15 + position.opposing * 0xc2b2'ae3d'27d4'eb4f;
    return memos_[hash >> (64 - memo_bits)];
  }

  Meter& meter_;
  LastMoves<Isa> last_moves_;
  /// Made on first use, since most searches of the midgame never come here.
  std::vector<Memo> memos_;
};

}  // namespace tabuleiro::reversi
