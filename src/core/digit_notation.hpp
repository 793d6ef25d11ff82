#pragma once

#include <bit>

#include "core/notation.hpp"
#include "core/scribe.hpp"

namespace tabuleiro {

/// What should be the moves of a string of digits, however it is spaced or numbered. The first
/// that is no single digit is the last, and is the part to blame.
std::vector<std::string> split_digit_moves(std::string_view text);

/// The word that opens a line of problems. A lone "-", for no moves, gives an empty one.
std::string_view leading_digit_moves(std::string_view text);

/// The notation of a game of alignment whose actions are single digits, and in which the seats add
/// one piece each in turn. `Style` has the constants `info` and `format`, the notation's name.
///
/// A win scores one for each piece that the winner could still have played, plus one.
template <class G, class Style>
struct DigitNotation {
  using State = typename G::State;

  static constexpr AnalystInfo info = Style::info;

  static Reading<Transcript> read(std::string_view text) {
    Scribe<G> scribe(info.example);
    for (const std::string& move : split_digit_moves(text)) {
      if (const Reading<> played = scribe.play(move); !played) {
        return tl::unexpected(played.error());
      }
    }
    return Transcript{.line = {.log = scribe.log()}};
  }

  static std::vector<Export> write(const Transcript& transcript, std::size_t /*shown*/) {
    std::string digits;
    for (const std::string& action : transcript.line.log) {
      digits += action;
    }
    return {{std::string(Style::format), "txt", digits}};
  }

  static Reading<State> set_up(std::string_view start) {
    return start.empty() ? Reading<State>() : misread(Flaw::other_rules, start, info.example);
  }

  static Reading<Problem<State>> read_problem(std::string_view text) {
    Scribe<G> scribe(info.example);
    for (std::string_view rest = leading_digit_moves(text); !rest.empty(); rest.remove_prefix(1)) {
      if (const Reading<> played = scribe.play(first_character(rest)); !played) {
        return tl::unexpected(played.error());
      }
    }
    return Problem<State>{scribe.state(), scribe.move_count() % 2};
  }

  static int final_score(const State& state, Seat seat) {
    const SeatSet winners = G::outcome(state).value().winners;
    if (winners.empty()) {
      return 0;
    }
    return winners.contains(seat) ? score_of_win(state, seat)
                                  : -score_of_win(state, opponent_of(seat));
  }

  static int moves_to_win(const State& before, int score) {
    const Seat mover = G::to_act(before).list().front();
    return score > 0 ? score_of_win(before, mover) - score
                     : score_of_win(before, opponent_of(mover)) + score;
  }

private:
  /// Had `seat` won with the pieces that it has played.
  static int score_of_win(const State& state, Seat seat) {
    const GridView view = G::view(state, Viewer{});
    const int most_pieces = (view.rows * view.columns + 1) / 2;
    return most_pieces + 1 - std::popcount(view.pieces[seat]);
  }
};

}  // namespace tabuleiro
