#include "game/transcript.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/typed_text.hpp"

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
    case Flaw::other_rules:
      break;
  }
  return {"other_rules", "names another game, board or variant"};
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

Refusal to_refusal(const Misreading& misreading) {
  std::string message = misreading.move > 0 ? fmt::format("move {}: ", misreading.move) : "";
  message += fmt::format("\"{}\" {}", misreading.text, wording_of(misreading.flaw).complaint);
  if (!misreading.legal.empty()) {
    message += fmt::format(" (legal: {})", fmt::join(misreading.legal, " "));
  }
  message += fmt::format("; an example of the form: {}", misreading.example);
  return {codes::bad_notation, message};
}

}  // namespace tabuleiro::inline game
