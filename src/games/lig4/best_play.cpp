#include "games/lig4/best_play.hpp"

#include "games/lig4/book.hpp"
#include "games/lig4/solver/prover.hpp"

namespace tabuleiro::lig4 {

Deliberation deliberate(const Board& board, const std::stop_token& stop) {
  if (board.mirror_image().key() < board.key()) {
    const Deliberation image = deliberate(board.mirror_image(), stop);
    return {.bracket = image.bracket.mirror_image(), .nodes = image.nodes};
  }
  Deliberation result{.bracket = consult_book(board)};
  const bool in_opening = board.disc_count() < discs_for_perfect_play;
  const auto keep_going = [&](std::uint64_t nodes) {
    // In the opening any win will do, as the quickest can take far longer to find.
    const bool enough = in_opening && (nodes >= opening_budget || result.bracket.is_decided());
    return !enough && !stop.stop_requested();
  };
  if (keep_going(0)) {
    Prover prover(cleared_thread_table(), {.keep_going = keep_going});
    prover.find_score(board, result.bracket);
    result.nodes = prover.nodes();
  }
  return result;
}

}  // namespace tabuleiro::lig4
