#pragma once

#include "game/digit_notation.hpp"
#include "games/lig4/rules.hpp"

namespace tabuleiro::lig4 {

struct ColumnStyle {
  static constexpr AnalystInfo info{Scale::speed, Axes::numbered_columns, "4453",
                                    Symmetry::left_and_right, 4};
  static constexpr std::string_view format = "columns";
  static constexpr DigitRange range{"1234567", 18};
  /// Each is a first move and then its score, where that has no sign.
  static constexpr std::array<std::string_view, 6> scored_openings{"12", "21", "30",
                                                                   "50", "61", "72"};
};

/// The columns played, from 1 to 7. A win scores 22 less the winner's discs.
using Notation = DigitNotation<Rules, ColumnStyle>;

}  // namespace tabuleiro::lig4
