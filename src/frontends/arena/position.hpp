#pragma once

#include "table/table.hpp"

namespace tabuleiro::arena {

/// The line, without its end, that the arena sent a program in the game `saved` once `after`
/// actions had been played; without `after`, the line on which a program first forfeited. Refuses
/// if no program was to act then.
Result<std::string> line_sent(const Table& saved, std::optional<int> after);

}  // namespace tabuleiro::arena
