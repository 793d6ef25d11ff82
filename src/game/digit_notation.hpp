#pragma once

#include <bit>

#include "game/digit_moves.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/wrappers.hpp"
#include "game/notation.hpp"
#include "game/transcriber.hpp"

namespace tabuleiro::inline game {

/// The notation of a game of alignment whose actions are single digits, and in which the seats add
/// one piece each in turn. `Style` has the constants `info`; `format`, the notation's name;
/// `range`; and `scored_openings`, the lines of published sets that have one move and its score.
/// It may have `own_format()`, one more `Format` to read.
///
/// A win scores one for each piece that the winner could still have played, plus one.
template <class G, class Style>
struct DigitNotation {
  using State = typename G::State;

  static constexpr AnalystInfo info = Style::info;

  static const Formats& formats() {
    static const Formats all = [] {
      std::vector<Format> list{json_format, csv_format, link_format, labelled_format};
      if constexpr (requires { Style::own_format(); }) {
        list.push_back(Style::own_format());
      }
      list.push_back(
          {.name = Style::format, .medium = Medium::simple_text, .take = take, .read = read});
      return Formats{G::info().id, std::move(list), read_plain};
    }();
    return all;
  }

  static Reading<Transcript> read_plain(std::string_view text) {
    const std::string simple = simplify(text);
    DigitMoves moves = split_digit_game(simple, Style::range);
    if (!moves.obstacle && !moves.rest.empty()) {
      moves.obstacle = {Flaw::ambiguous, std::string(moves.rest)};
    }
    return transcribe(moves);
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
  static std::optional<std::string_view> take(std::string_view& rest, const GameFile& /*file*/) {
    const std::string_view before = skip(rest, ascii_blanks);
    rest = split_digit_game(before, Style::range).rest;
    return before.empty() ? std::nullopt : std::optional(taken_from(before, rest));
  }

  static Reading<Transcript> read(std::string_view game, const GameFile& /*file*/) {
    return transcribe(split_digit_game(game, Style::range));
  }

  static Reading<Transcript> transcribe(const DigitMoves& moves) {
    return follow(moves).map([](const Transcriber<G>& transcriber) {
      return Transcript{.line = {.log = transcriber.log()}};
    });
  }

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
