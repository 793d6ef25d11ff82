#include "games/reversi/notation/scoresheet.hpp"

namespace tabuleiro::reversi {

Scoresheet::Scoresheet(std::string_view example, const Diagram& start)
    : start_(start),
      transcriber_(example, state_of(start)),
      owes_pass_(state().passed.has_value()) {}

Scoresheet Scoresheet::following(const Line& line) {
  Scoresheet sheet("", read_start(line.start).value());
  for (const std::string& action : line.log) {
    static_cast<void>(sheet.enter(action));  // a line holds only legal moves
  }
  return sheet;
}

Reading<> Scoresheet::enter(std::string_view word, std::optional<Seat> seat) {
  if (is_written_pass(word)) {
    return enter_pass(word, seat);
  }
  if (seat && Rules::parse(word) && !transcriber_.is_over() && *seat != transcriber_.mover()) {
    return transcriber_.reject(Flaw::wrong_side, word);
  }
  return transcriber_.play(word).map([&] {
    ply_count_ += owes_pass_ ? 2 : 1;
    owes_pass_ = state().passed.has_value();
  });
}

Reading<> Scoresheet::enter_pass(std::string_view word, std::optional<Seat> seat) {
  // Some programs close a game with a pass by each side.
  if (transcriber_.is_over()) {
    return {};
  }
  if (!owes_pass_ || seat == transcriber_.mover()) {
    return transcriber_.reject(Flaw::needless_pass, word);
  }
  owes_pass_ = false;
  ++ply_count_;
  return {};
}

tl::unexpected<Misreading> Scoresheet::reject(std::string_view text, Flaw flaw) const {
  return transcriber_.reject(flaw, text);
}

Seat Scoresheet::turn() const {
  const Seat mover = state().board.mover();
  return owes_pass_ ? opponent_of(mover) : mover;
}

Line Scoresheet::line() const {
  return {start_ == diagram_of(Board{}) ? "" : write_obf(start_), transcriber_.log()};
}

bool is_written_pass(std::string_view word) {
  constexpr std::array<std::string_view, 8> spellings = {"pa",    "ps",    "pass", "passa",
                                                         "passe", "passo", "--",   "@@"};
  return std::ranges::find(spellings, word) != spellings.end();
}

}  // namespace tabuleiro::reversi
