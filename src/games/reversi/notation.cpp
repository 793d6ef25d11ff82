#include "games/reversi/notation.hpp"

#include "games/reversi/notation/ggf.hpp"
#include "games/reversi/notation/move_list.hpp"

namespace tabuleiro::reversi {
namespace {

/// How many of the lines of `simple` after its first hold a position.
int count_later_positions(std::string_view simple) {
  int count = 0;
  while (!simple.empty()) {
    simple = skip(simple.substr(until(simple, "\r\n").size()), ascii_blanks);
    count += read_obf(until(simple, "\r\n")) ? 1 : 0;
  }
  return count;
}

/// A position may be followed by moves, by remarks after a semicolon, or by more positions.
Reading<Transcript> read_position_and_moves(std::string_view simple) {
  return read_obf(simple).and_then([](const ObfReading& position) -> Reading<Transcript> {
    Scoresheet sheet(Notation::info.example, position.diagram);
    const int later = count_later_positions(position.rest);
    const std::string_view moves = until(position.rest, later > 0 ? ";\r\n" : ";");
    return read_move_list(moves, sheet).map([&] {
      return Transcript{.line = sheet.line(), .games_left_out = later};
    });
  });
}

}  // namespace

Reading<Transcript> Notation::read(std::string_view text) {
  if (resembles_ggf(text)) {
    return read_ggf(text);
  }
  const std::string simple = simplify(text);
  if (resembles_obf(simple)) {
    return read_position_and_moves(simple);
  }
  Scoresheet sheet(info.example);
  return read_move_list(simple, sheet).map([&] { return Transcript{sheet.line()}; });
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

Reading<Rules::State> Notation::set_up(std::string_view start) {
  return read_start(start).map(state_of);
}

Reading<Problem<Rules::State>> Notation::read_problem(std::string_view text) {
  const std::string simple = simplify(text);
  const std::string_view word = until(skip(simple, " \t\"'"), " \t,;\"'");
  if (!Rules::parse(word.substr(0, 2))) {
    return read_obf(simple).map([](const ObfReading& position) {
      return Problem<Rules::State>{state_of(position.diagram), position.diagram.turn};
    });
  }
  Scoresheet sheet(info.example);
  return read_move_list(word, sheet).map([&] {
    return Problem<Rules::State>{sheet.state(), sheet.turn()};
  });
}

int Notation::final_score(const Rules::State& state, Seat seat) {
  const int margin = state.board.final_margin();
  return seat == state.board.mover() ? margin : -margin;
}

}  // namespace tabuleiro::reversi
