#include "games/reversi/notation.hpp"

#include "games/reversi/notation/ggf.hpp"
#include "games/reversi/notation/move_list.hpp"
#include "games/reversi/notation/wthor.hpp"

namespace tabuleiro::reversi {
namespace {

struct LaterPositions {
  int count = 0;
  /// The text up to the first of them.
  std::string_view before;
};

/// Among the lines of `simple` after its first.
LaterPositions find_later_positions(std::string_view simple) {
  LaterPositions later{.before = simple};
  for (std::string_view rest = simple; !rest.empty();) {
    rest = skip(rest.substr(until(rest, "\r\n").size()), ascii_blanks);
    if (read_obf(until(rest, "\r\n")) && later.count++ == 0) {
      later.before.remove_suffix(rest.size());
    }
  }
  return later;
}

/// `read_moves` takes the text up to the first semicolon.
Reading<> read_fields(std::string_view simple, Scoresheet& sheet,
                      Reading<> (*read_moves)(std::string_view, Scoresheet&)) {
  const std::string_view first = until(simple, ";");
  return read_moves(first, sheet).and_then([&] {
    return read_moves_among_remarks(simple.substr(first.size()), sheet);
  });
}

/// A position may be followed by moves, by remarks after a semicolon, or by more positions.
Reading<Transcript> read_position_and_moves(std::string_view simple) {
  return read_obf(simple).and_then([](const ObfReading& position) -> Reading<Transcript> {
    Scoresheet sheet(Notation::info.example, position.diagram);
    const LaterPositions later = find_later_positions(position.rest);
    return read_fields(later.before, sheet, read_move_list).map([&] {
      return Transcript{.line = sheet.line(), .games_left_out = later.count};
    });
  });
}

Reading<Transcript> read_any_text(std::string_view text, const GameFile& /*file*/) {
  if (resembles_ggf(text)) {
    return read_ggf(text);
  }
  const std::string simple = simplify(text);
  if (resembles_obf(simple)) {
    return read_position_and_moves(simple);
  }
  Scoresheet sheet(Notation::info.example);
  return read_move_list(simple, sheet).map([&] { return Transcript{sheet.line()}; });
}

}  // namespace

const Formats& Notation::formats() {
  static const Formats all{.list = {wthor_format, {.name = "transcript", .read = read_any_text}},
                           .companions = {wthor_players, wthor_tournaments}};
  return all;
}

std::vector<Export> Notation::write(const Transcript& transcript, std::size_t shown) {
  const Line& line = transcript.line;
  std::string moves = line.start.empty() || line.log.empty() ? line.start : line.start + ' ';
  for (const std::string& action : line.log) {
    moves += action;
  }
  const Scoresheet sheet = Scoresheet::following(line.first(shown));
  return {{"transcript", "txt", moves},
          {"ggf", "ggf", write_ggf(transcript)},
          {"obf", "obf", write_obf(diagram_of(sheet.state().board)) + ';'}};
}

Reading<Problem<Rules::State>> Notation::read_problem(std::string_view text) {
  const std::string simple = simplify(text);
  const Reading<ObfReading> position = read_obf(simple);
  if (!position && resembles_obf(simple)) {
    return tl::unexpected(position.error());
  }
  Scoresheet sheet(info.example, position ? position->diagram : diagram_of(Board{}));
  return read_fields(position ? position->rest : simple, sheet, read_remarked_moves)
      .and_then([&]() -> Reading<Problem<Rules::State>> {
        if (!position && sheet.ply_count() == 0) {
          return tl::unexpected(position.error());
        }
        return Problem<Rules::State>{sheet.state(), sheet.turn()};
      });
}

int Notation::final_score(const Rules::State& state, Seat seat) {
  const int margin = state.board.final_margin();
  return seat == state.board.mover() ? margin : -margin;
}

}  // namespace tabuleiro::reversi
