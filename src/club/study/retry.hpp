#pragma once

#include "club/study/fair_play.hpp"

namespace tabuleiro::club::study {

/// A second try at a move that a review faulted.
struct Retry {
  ScoredAction tried;
  /// Nothing for the fault itself. The review judged that with hindsight, and its word stands.
  std::optional<Verdict> verdict;
  /// The game with the try in the fault's place, and after a wrong one the opponent's best answer.
  Replayed game;

  bool is_solved() const { return verdict && *verdict <= Verdict::good; }
};

/// Judges `action` in place of the last action of `faulted`, as a review would. With no action it
/// tries the best of the others, which is what the review recommends. `faulted` must have an
/// action, and `engine` must outlive the reply.
void retry(FairPlay& engine, const Requester& requester, const Replayed& faulted,
           const std::optional<std::string>& action, const Reply<Retry>& reply);

}  // namespace tabuleiro::club::study
