#include "games/lig4/solver/bracket.hpp"

#include <algorithm>

#include "games/lig4/solver/node.hpp"

namespace tabuleiro::lig4 {

Bracket Bracket::of(const Board& board) {
  const Node node = Node::of(board);
  if (const Bitboard wins = board.landings() & node.own_threats; wins != 0) {
    return {win_score(node.discs), win_score(node.discs), column_of(wins)};
  }
  if (const Bitboard safe = node.safe_moves(); safe != 0) {
    return {-win_score(node.discs + 3), win_score(node.discs + 2), column_of(safe)};
  }
  // All is lost, but a block at least makes the opponent find the other win.
  const Bitboard blocks = board.landings() & node.their_threats;
  const int loss = -win_score(node.discs + 1);
  return {loss, loss, column_of(blocks != 0 ? blocks : board.landings())};
}

int next_target(const Board& board, const Bracket& bracket, std::uint64_t nodes) {
  // A target far from a draw is settled by a shallow search. So a small share of the expected work
  // goes to closing in from both ends, which finds quick wins.
  const std::uint64_t allowance = std::uint64_t{1} << std::max(0, 32 - board.disc_count()) / 2;
  const int lowest = bracket.at_least + 1;
  const int highest = bracket.at_most;
  if (nodes < allowance) {
    return highest > -lowest ? highest - (highest - std::max(lowest, 1)) / 4
                             : lowest + (std::min(highest, 0) - lowest) / 4;
  }
  // Otherwise the score is probably near a draw, and each proof from there outwards feeds the next.
  return std::clamp(1, lowest, highest);
}

}  // namespace tabuleiro::lig4
