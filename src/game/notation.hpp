#pragma once

#include "game/analyst.hpp"

namespace tabuleiro::inline game {

/// A position to solve.
template <class State>
struct Problem {
  State state;
  /// Whose score is wanted: the mover, a seat that must pass, or the one left on turn at the end.
  Seat seat = 0;
  /// In English, if the text had a second reading.
  std::string caveat;
};

/// How the games and scores of `G` are written. `G::State{}` must be its usual opening.
///
/// On the scale of speed there is one more member, the meaning of `ScoredAction::moves_to_win`:
///   `int moves_to_win(const State& before, int score)`, for a score other than zero.
template <class N, class G>
concept NotationFor =
    Game<G> && requires(std::string_view text, const Transcript& transcript, std::size_t shown,
                        const typename G::State& state, Seat seat) {
      { N::info } -> std::convertible_to<AnalystInfo>;
      // These two are `Analyst`'s members.
      { N::formats() } -> std::same_as<const Formats&>;
      { N::write(transcript, shown) } -> std::same_as<std::vector<Export>>;
      // Ignores a score, a result or a remark after the position.
      { N::read_problem(text) } -> std::same_as<Reading<Problem<typename G::State>>>;
      // The exact score of a finished game.
      { N::final_score(state, seat) } -> std::same_as<int>;
    };

}  // namespace tabuleiro::inline game
