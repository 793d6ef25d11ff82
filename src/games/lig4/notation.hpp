#pragma once

#include "core/digit_notation.hpp"
#include "games/lig4/rules.hpp"

namespace tabuleiro::lig4 {

struct ColumnStyle {
  static constexpr AnalystInfo info{Scale::speed, Axes::numbered_columns, "4453",
                                    Symmetry::left_and_right, 4};
  static constexpr std::string_view format = "columns";
};

/// The columns played, from 1 to 7. A win scores 22 less the winner's discs.
using Notation = DigitNotation<Rules, ColumnStyle>;

}  // namespace tabuleiro::lig4
