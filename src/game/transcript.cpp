#include "game/transcript.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/typed_text.hpp"
#include "game/formats/foreign.hpp"

namespace tabuleiro::inline game {
namespace {

struct FlawWording {
  std::string_view name;
  /// Follows the quoted text.
  std::string_view complaint;
};

FlawWording wording_of(Flaw flaw) {
  switch (flaw) {
    case Flaw::not_a_move:
      return {"not_a_move", "is not a move"};
    case Flaw::ambiguous:
      return {"ambiguous",
              "may be moves or something else, such as a score or another game; "
              "write one game a line, with all its moves spaced alike"};
    case Flaw::illegal_move:
      return {"illegal_move", "is not legal there"};
    case Flaw::after_the_end:
      return {"after_the_end", "comes after the end of the game"};
    case Flaw::needless_pass:
      return {"needless_pass", "is a pass by a player who can move"};
    case Flaw::wrong_side:
      return {"wrong_side", "is played by the side that is not on turn"};
    case Flaw::bad_board:
      return {"bad_board", "is not a whole board followed by the side to move"};
    case Flaw::floating_piece:
      return {"floating_piece", "has a piece above an empty cell"};
    case Flaw::two_winners:
      return {"two_winners", "has a winning line for each side"};
    case Flaw::wrong_counts:
      return {"wrong_counts", "must have as many X as O, or one X more"};
    case Flaw::already_won:
      return {"already_won", "has a piece that was played after the game was won"};
    case Flaw::wrong_turn:
      return {"wrong_turn", "names the wrong side: X moves when the counts are equal, else O"};
    case Flaw::bad_record:
      return {"bad_record", "is where the record breaks off or loses its form"};
    case Flaw::other_format:
      return {"other_format", "is a format that cannot be read"};
    case Flaw::table_link:
      return {"table_link", "is a table, whose moves only its club has"};
    case Flaw::no_game:
      return {"no_game", "holds no game"};
    case Flaw::contradiction:
      return {"contradiction", "does not agree with the board or the moves beside it"};
    case Flaw::other_rules:
      break;
  }
  return {"other_rules", "names another game, board or variant"};
}

FlawWording wording_of(Caveat caveat) {
  switch (caveat) {
    case Caveat::side_guessed:
      return {"side_guessed",
              "the side to move is not written, so it was worked out from the board"};
    case Caveat::mirrored:
      return {"mirrored", "the rows are counted from the bottom, so the board was turned over"};
    case Caveat::variations_dropped:
      break;
  }
  return {"variations_dropped", "the game has variations, and only its main line was read"};
}

}  // namespace

Line Line::first(std::size_t length) const {
  return {start, {log.begin(), log.begin() + std::min(length, log.size())}};
}

tl::unexpected<Misreading> misread(Flaw flaw, std::string_view text, std::string_view example) {
  return tl::unexpected(Misreading{flaw, 0, excerpt_of(text), std::string(example)});
}

std::string_view name_of(Flaw flaw) {
  return wording_of(flaw).name;
}

std::string_view name_of(Caveat caveat) {
  return wording_of(caveat).name;
}

std::string_view explain(Caveat caveat) {
  return wording_of(caveat).complaint;
}

Refusal to_refusal(const Misreading& misreading) {
  if (misreading.flaw == Flaw::other_format) {
    return {codes::bad_notation, explain_foreign(misreading.text)};
  }
  if (misreading.flaw == Flaw::table_link) {
    return {codes::bad_notation,
            fmt::format("this is a link to the table \"{}\", whose moves only its club has; open "
                        "it in a browser, download the game there, and give that file",
                        misreading.text)};
  }
  std::string message = misreading.move > 0 ? fmt::format("move {}: ", misreading.move) : "";
  message += fmt::format("\"{}\" {}", misreading.text, wording_of(misreading.flaw).complaint);
  if (!misreading.legal.empty()) {
    message += fmt::format(" (legal: {})", fmt::join(misreading.legal, " "));
  }
  message += fmt::format("; an example of the form: {}", misreading.example);
  return {codes::bad_notation, message};
}

}  // namespace tabuleiro::inline game
