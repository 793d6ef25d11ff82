#pragma once

#include "game/formats/format.hpp"

namespace tabuleiro::lig4 {

/// Columns as letters, "ddec", or as the cells that the discs fall to, "d1 d2 e1 c1".
extern const Format letters_format;

}  // namespace tabuleiro::lig4
