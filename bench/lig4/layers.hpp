#pragma once

#include <functional>
#include <string>
#include <vector>

#include "games/lig4/board.hpp"

namespace tabuleiro::lig4 {

/// The moves that lead to each of some unfinished games, no two alike or mirror images.
using Layer = std::vector<std::string>;

char digit_of(Column column);

/// In the order of their moves.
Layer after_every_move(const Layer& layer);

/// Calls `job` with each number below `count`, on every core.
void run_jobs(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace tabuleiro::lig4
