#pragma once

#include <bit>

#include "game/digit_moves.hpp"
#include "game/formats/format.hpp"
#include "game/notation.hpp"
#include "game/transcriber.hpp"

namespace tabuleiro::inline game {

/// The notation of a game of alignment whose actions are single digits, and in which the seats add
/// one piece each in turn. `Style` has the constants `info`; `format`, the notation's name;
/// `range`; and `scored_openings`, the lines of published sets that have one move and its score.
///
/// A win scores one for each piece that the winner could still have played, plus one.
template <class G, class Style>
struct DigitNotation {
  using State = typename G::State;

  static constexpr AnalystInfo info = Style::info;

  static const Formats& formats() {
    static const Formats all{.list = {{.name = Style::format, .read = read}}};
    return all;
  }

  static Reading<Transcript> read(std::string_view text, const GameFile& /*file*/) {
    const DigitMoves moves = split_digit_game(text, Style::range);
    return follow(moves).map([&](const Transcriber<G>& transcriber) {
      return Transcript{.line = {.log = transcriber.log()}, .games_left_out = moves.games_left_out};
    });
  }

  static std::vector<Export> write(const Transcript& transcript, std::size_t /*shown*/) {
    std::string digits;
    for (const std::string& action : transcript.line.log) {
      digits += action;
    }
    return {{std::string(Style::format), "txt", digits}};
  }

  static Reading<Problem<State>> read_problem(std::string_view text) {
    DigitMoves moves = split_digit_problem(text, Style::range);
    std::string caveat;
    if (moves.digits.size() == 2 && text.find(moves.digits) == std::string_view::npos &&
        std::ranges::count(Style::scored_openings, moves.digits) > 0) {
      if (Style::range.moves.find(moves.digits.back()) != std::string_view::npos) {
        caveat = "read as one move and its score; for two moves, write " + moves.digits;
      }
      moves.digits.pop_back();
    }
    return follow(moves).map([&](const Transcriber<G>& transcriber) {
      return Problem<State>{transcriber.state(), transcriber.move_count() % 2, caveat};
    });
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
  static Reading<Transcriber<G>> follow(const DigitMoves& moves) {
    Transcriber<G> transcriber(info.example);
    for (const char& digit : moves.digits) {
      if (const Reading<> played = transcriber.play({&digit, 1}); !played) {
        return tl::unexpected(played.error());
      }
    }
    if (moves.obstacle) {
      return transcriber.reject(moves.obstacle->flaw, moves.obstacle->text);
    }
    return transcriber;
  }

  /// Had `seat` won with the pieces that it has played.
  static int score_of_win(const State& state, Seat seat) {
    const GridView view = G::view(state, Viewer{});
    const int most_pieces = (view.rows * view.columns + 1) / 2;
    return most_pieces + 1 - std::popcount(view.pieces[seat]);
  }
};

}  // namespace tabuleiro::inline game
