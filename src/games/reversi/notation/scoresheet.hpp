#pragma once

#include "game/transcriber.hpp"
#include "games/reversi/notation/obf.hpp"

namespace tabuleiro::reversi {

/// Follows a written game, in which a forced pass may be written or left out.
class Scoresheet {
public:
  /// `example` is a correct text of the form being read, and must outlive this.
  explicit Scoresheet(std::string_view example, const Diagram& start = diagram_of(Board{}));

  /// At the end of `line`, which must be legal.
  static Scoresheet following(const Line& line);

  /// `word` is a square or a pass, in lower case. If the text says who played it, that is `seat`.
  /// A misreading changes nothing.
  Reading<> enter(std::string_view word, std::optional<Seat> seat = std::nullopt);

  /// Blames `text`, which stands where the next move should.
  tl::unexpected<Misreading> reject(std::string_view text, Flaw flaw = Flaw::not_a_move) const;

  const Rules::State& state() const { return transcriber_.state(); }
  /// Whether the side on turn must pass, and that was not entered yet.
  bool owes_pass() const { return owes_pass_; }
  /// Who is on turn if a pass is a move.
  Seat turn() const;
  /// The moves so far, with every forced pass that was entered or skipped.
  int ply_count() const { return ply_count_; }

  Line line() const;

private:
  Reading<> enter_pass(std::string_view word, std::optional<Seat> seat);

  Diagram start_;
  Transcriber<Rules> transcriber_;
  bool owes_pass_;
  int ply_count_ = 0;
};

/// Whether `word`, in lower case, is one of the ways to write a pass.
bool is_written_pass(std::string_view word);

}  // namespace tabuleiro::reversi
