#include "games/lig4/game.hpp"

#include "game/analyst_of.hpp"
#include "game/arranged_notation.hpp"
#include "game/digit_notation.hpp"
#include "game/match_of.hpp"
#include "games/lig4/lessons.hpp"
#include "games/lig4/letters.hpp"

// The bot is in bot.cpp, where its search is compiled apart from these templates.

namespace tabuleiro::lig4 {
namespace {

struct ColumnStyle {
  static constexpr AnalystInfo info{Scale::speed, Axes::numbered_columns, "4453",
                                    Symmetry::left_and_right, 4};
  static constexpr std::string_view format = "columns";
  static constexpr DigitRange range{"1234567", 18};
  /// Each is a first move and then its score, where that has no sign.
  static constexpr std::array<std::string_view, 6> scored_openings{"12", "21", "30",
                                                                   "50", "61", "72"};

  static const Format& own_format() { return letters_format; }
};

/// The columns played, from 1 to 7. A win scores 22 less the winner's discs.
using Notation = ArrangedNotation<Rules, DigitNotation<Rules, ColumnStyle>>;

}  // namespace

const GameKind& game() {
  // Proven draws.
  static constexpr std::string_view even_openings[] = {
#include "games/lig4/even_openings.inc"
  };
  static const AnalystOf<Rules, Engine, Notation> analyst;
  static const GameKindOf<Rules, Bot> kind(analyst, lessons(), even_openings);
  return kind;
}

}  // namespace tabuleiro::lig4
