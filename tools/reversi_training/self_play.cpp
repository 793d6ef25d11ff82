#include "self_play.hpp"

#include <atomic>
#include <cmath>
#include <thread>

#include "game/chance.hpp"
#include "games/reversi/thinker.hpp"

namespace tabuleiro::reversi {
namespace {

// A search meets far more bad positions than good play does, so the games must hold some too.
constexpr int most_opening_blunders = 12;
// The leader makes most of them, which keeps the games close, where accuracy matters.
constexpr int leader_blunder_percent = 6;
constexpr int trailer_blunder_percent = 1;

constexpr std::size_t self_play_table_bytes = std::size_t{128} << 10;

Square draw_square(Bitboard squares, Chance& chance) {
  for (int skipped = chance.below(std::popcount(squares)); skipped > 0; --skipped) {
    squares &= squares - 1;
  }
  return {std::countr_zero(squares)};
}

PlayedGame play_game(const Evaluation& evaluation, const SelfPlay& plan, Chance chance) {
  Thinker thinker(self_play_table_bytes, evaluation);
  const int opening_blunders = 3 + chance.below(most_opening_blunders - 2);
  PlayedGame game;
  for (Board board; !board.is_over(); ++game.length) {
    const bool solves = std::popcount(board.empty_squares()) <= plan.solved_empties;
    const Verdict verdict = thinker.think(board, {.depth = solves ? square_count : plan.depth});
    const ScoredMove best = verdict.moves.front();
    const int risk = best.hundredths > 0 ? leader_blunder_percent : trailer_blunder_percent;
    const bool blunders = game.length < opening_blunders || chance.below(100) < risk;
    const Square square = blunders ? draw_square(board.playable(), chance) : best.square;
    game.turns[game.length] = {
        .score = static_cast<std::int16_t>(std::lround(best.hundredths * eighths_per_disc / 100.0)),
        .square = static_cast<std::uint8_t>(square.index),
        .is_random = square != best.square};
    board = board.after(square);
  }
  return game;
}

}  // namespace

std::vector<PlayedGame> play_games(const Evaluation& evaluation, const SelfPlay& plan) {
  std::vector<PlayedGame> games(plan.games);
  std::atomic<int> next = 0;
  const auto play_some = [&] {
    for (int game = next++; game < plan.games; game = next++) {
      games[game] = play_game(evaluation, plan, Chance((plan.seed << 32) + game));
    }
  };
  std::vector<std::jthread> threads(std::max(std::thread::hardware_concurrency(), 1U));
  for (std::jthread& thread : threads) {
    thread = std::jthread(play_some);
  }
  threads.clear();
  return games;
}

}  // namespace tabuleiro::reversi
