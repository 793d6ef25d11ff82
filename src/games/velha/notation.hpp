#pragma once

#include "game/digit_notation.hpp"
#include "games/velha/rules.hpp"

namespace tabuleiro::velha {

struct CellStyle {
  static constexpr AnalystInfo info{Scale::speed, Axes::numbered_from_zero, "4081",
                                    Symmetry::square, 2};
  static constexpr std::string_view format = "cells";
  static constexpr DigitRange range{"012345678", 3};
  static constexpr std::array<std::string_view, 0> scored_openings{};
};

/// The cells played, from 0 to 8. A win scores 6 less the winner's marks.
using Notation = DigitNotation<Rules, CellStyle>;

}  // namespace tabuleiro::velha
