#include "games/reversi/notation.hpp"

#include "game/formats/wrappers.hpp"
#include "games/reversi/notation/formats.hpp"
#include "games/reversi/notation/ggf.hpp"
#include "games/reversi/notation/move_list.hpp"

namespace tabuleiro::reversi {
namespace {

/// Remarks may follow a semicolon.
Reading<> read_fields(std::string_view simple, Scoresheet& sheet) {
  const std::string_view first = until(simple, ";");
  return read_remarked_moves(first, sheet).and_then([&] {
    return read_moves_among_remarks(simple.substr(first.size()), sheet);
  });
}

}  // namespace

const Formats& Notation::formats() {
  static const Formats all{
      .game = Rules::info().id,
      .list = {wthor_format, json_format, sgf_format, ggf_format, pgn_format, diagram_format,
               positions_format, csv_format, link_format, message_format, transcripts_format},
      .read_plain = read_plain,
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
  return read_fields(position ? position->rest : simple, sheet)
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
