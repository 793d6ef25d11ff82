#pragma once

#include "game/arrangement.hpp"
#include "game/formats/format.hpp"
#include "game/formats/lines.hpp"
#include "game/notation.hpp"
#include "game/transcriber.hpp"

namespace tabuleiro::inline game {

/// Lets a text in the notation `Moves` start with a set-up board. The moves after a board are one
/// character each, and a remark needs a semicolon. The seats of `G` must alternate.
template <class G, class Moves>
struct ArrangedNotation : Moves {
  using State = typename G::State;

  static const Formats& formats() {
    static const Formats all = [] {
      Formats more = Moves::formats();
      more.list.insert(more.list.begin(),
                       {"board", Medium::simple_text, resembles_board, take_all, read_board});
      more.read_plain = read_plain;
      return more;
    }();
    return all;
  }

  static std::vector<Export> write(const Transcript& transcript, std::size_t shown) {
    std::vector<Export> exports = Moves::write(transcript, shown);
    if (const std::string& start = transcript.line.start; !start.empty()) {
      for (Export& each : exports) {
        each.text = each.text.empty() ? start : start + ' ' + each.text;
      }
    }
    return exports;
  }

  static Reading<Problem<State>> read_problem(std::string_view text) {
    const std::string simple = simplify(text);
    const auto board = leading_arrangement(simple, size());
    if (!board) {
      return Moves::read_problem(text);
    }
    return follow(*board).map([&](const Transcriber<G>& transcriber) {
      return Problem<State>{transcriber.state(),
                            (board->arrangement.turn + transcriber.move_count()) % 2};
    });
  }

private:
  static GridSize size() {
    static const GridView view = G::view(State{}, Viewer{});
    return {view.rows, view.columns};
  }

  static bool resembles_board(std::string_view text) {
    return leading_arrangement(simplify(head_of(text)), size()).has_value();
  }

  static Reading<Transcript> read_board(std::string_view game, const GameFile& /*file*/) {
    return read_plain(game);
  }

  static Reading<Transcript> read_plain(std::string_view text) {
    const std::string simple = simplify(text);
    const auto board = leading_arrangement(simple, size());
    if (!board) {
      return Moves::read_plain(text);
    }
    return follow(*board).map([&](const Transcriber<G>& transcriber) {
      return Transcript{.line = {write_arrangement(board->arrangement, size()), transcriber.log()}};
    });
  }

  static Reading<Transcriber<G>> follow(const LeadingArrangement& board) {
    const Reading<State> start = G::set_up(write_arrangement(board.arrangement, size()));
    if (!start) {
      return tl::unexpected(start.error());
    }
    Transcriber<G> transcriber(Moves::info.example, *start);
    std::string_view moves = skip(until(board.rest, ";"), ascii_blanks);
    for (; !moves.empty(); moves = skip(moves.substr(1), ascii_blanks)) {
      const std::string_view move = moves.substr(0, 1);
      // What is no move is quoted as a whole word, which keeps its characters whole too.
      const Reading<> played = transcriber.play(G::parse(move) ? move : until(moves, ascii_blanks));
      if (!played) {
        return tl::unexpected(played.error());
      }
    }
    return transcriber;
  }
};

}  // namespace tabuleiro::inline game
