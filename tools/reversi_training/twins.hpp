#pragma once

#include <vector>

namespace tabuleiro::reversi {

/// For each of the `weight_count` weights, the lowest one that must equal it because its reading is
/// the mirror image of a symmetrical shape's.
std::vector<int> lowest_twins();

}  // namespace tabuleiro::reversi
