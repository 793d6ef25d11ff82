#pragma once

#include "game/notation.hpp"
#include "games/reversi/named_openings.hpp"
#include "games/reversi/rules.hpp"

namespace tabuleiro::reversi {

/// Transcripts, GGF and OBF, as a `NotationFor<Rules>`; see docs/programmers/notation.md.
struct Notation {
  static constexpr AnalystInfo info{
      Scale::margin, Axes::lettered_columns, "f5 d6 c3", Symmetry::square, 4, named_openings};

  static const Formats& formats();
  static std::vector<Export> write(const Transcript& transcript, std::size_t shown);
  /// An OBF position, a transcript, or the one and then the other.
  static Reading<Problem<Rules::State>> read_problem(std::string_view text);
  static int final_score(const Rules::State& state, Seat seat);
};

}  // namespace tabuleiro::reversi
