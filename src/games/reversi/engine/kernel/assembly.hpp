#pragma once

#include "games/reversi/engine/kernel/endgame.hpp"
#include "games/reversi/engine/kernel/midgame.hpp"
#include "games/reversi/engine/kernel/prelude.hpp"

namespace tabuleiro::reversi {

template <class Isa>
std::uint64_t count_leaves(Position position, int depth) {
  if (depth == 0) {
    return 1;
  }
  Bitboard moves = Isa::legal(position);
  if (moves == 0) {
    const bool is_over = Isa::legal(position.passed()) == 0;
    return is_over ? 1 : count_leaves<Isa>(position.passed(), depth - 1);
  }
  std::uint64_t leaves = 0;
  for (; moves != 0; moves &= moves - 1) {
    const int square = std::countr_zero(moves);
    const Position next = position.after(square, Isa::flips(position, square));
    // At the last ply, a pass and a finished game are one leaf alike.
    leaves += depth == 2 ? std::max(std::popcount(Isa::legal(next)), 1)
                         : count_leaves<Isa>(next, depth - 1);
  }
  return leaves;
}

template <class Isa>
class SearcherOf final : public Searcher {
public:
  explicit SearcherOf(const Workbench& bench) : midgame_(bench), endgame_(bench, midgame_) {}

  static std::unique_ptr<Searcher> make(const Workbench& bench) {
    return std::make_unique<SearcherOf>(bench);
  }

  int estimate(Position position, int depth, int alpha, int beta) override {
    return midgame_.search(position, depth, alpha, beta);
  }

  int test(Position position, int bar, Certainty certainty) override {
    return endgame_.test(position, bar, certainty);
  }

  void serve() override { endgame_.serve(); }

private:
  Midgame<Isa> midgame_;
  Endgame<Isa> endgame_;
};

template <class Isa>
constexpr Kernel kernel_of = {Isa::legal, Isa::flips, count_leaves<Isa>, SearcherOf<Isa>::make};

}  // namespace tabuleiro::reversi
