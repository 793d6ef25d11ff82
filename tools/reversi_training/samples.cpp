#include "samples.hpp"

#include "games/reversi/engine/root.hpp"

namespace tabuleiro::reversi {

void add_samples(const PlayedGame& game, float lambda, std::vector<Sample>& samples) {
  // The first positions recur in every game, and no search evaluates the last.
  constexpr int first_useful_turn = 3;
  constexpr int last_useful_turn = 57;

  std::vector<Board> boards(1);
  for (int turn = 0; turn < game.length; ++turn) {
    boards.push_back(boards.back().after({game.turns.at(turn).square}));
  }
  auto label = static_cast<float>(boards.back().final_margin() * eighths_per_disc);
  for (int turn = game.length - 1; turn >= first_useful_turn; --turn) {
    const float later = boards[turn].mover() == boards[turn + 1].mover() ? label : -label;
    const float verdict = game.turns[turn].score;
    label = game.turns[turn].is_random ? verdict : lambda * later + (1 - lambda) * verdict;
    if (turn <= last_useful_turn) {
      samples.push_back({position_of(boards[turn]), label});
    }
  }
}

}  // namespace tabuleiro::reversi
