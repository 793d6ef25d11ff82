#include "frontends/othello/player.hpp"

#include <algorithm>
#include <bit>

#include "games/reversi/game.hpp"

namespace tabuleiro::othello {

using reversi::Board;

Choice Player::choose(const reversi::Rules::State& state, std::optional<Seconds> time,
                      const std::stop_token& stop, const reversi::Thinker::Report& report) {
  if (strength_.level) {
    // A bot that is stopped may have no move to give, and its longest search is short.
    BotTurn turn{state.board.mover(), *strength_.level, Chance(seeds_.next())};
    return {reversi::Bot::choose(reversi::Rules::view(state, Viewer{}), turn).front()};
  }
  reversi::ThinkingLimits limits{.depth = depth_for(state.board), .stop = stop};
  if (time) {
    limits.time = std::chrono::duration_cast<std::chrono::microseconds>(*time);
  }
  const reversi::ScoredMove best = thinker_.think(state.board, limits, report).moves.front();
  return {best.square, best.hundredths};
}

reversi::Verdict Player::weigh(const Board& board, int lines, const std::stop_token& stop,
                               const reversi::Thinker::Report& report) {
  return thinker_.think(board, {.depth = depth_for(board), .stop = stop, .lines = lines}, report);
}

/// Solving an ending costs about as much as a midgame search that is some moves shallower.
int Player::depth_for(const Board& board) const {
  constexpr int most_extra_moves = 8;
  const int depth = strength_.depth.value_or(suggested_depth_);
  const int solved_from = depth + std::min(depth, most_extra_moves);
  return std::popcount(board.empty_squares()) <= solved_from ? reversi::square_count : depth;
}

Seconds share_of(Seconds time_left, const Board& board, int moves) {
  // One share is always held back for the delays of pipes and of the other program.
  const int own_moves = moves > 0 ? moves : (std::popcount(board.empty_squares()) + 1) / 2;
  return std::max(time_left, Seconds(0)) / (own_moves + 1);
}

}  // namespace tabuleiro::othello
