#pragma once

#include <span>

#include "club/study/scorer.hpp"

namespace tabuleiro::club::study {

/// How many cells the board of `subject` has.
std::size_t cell_count_of(const Subject& subject);

/// The line that starts with these pieces, or what its game finds wrong with them. `cells` has the
/// owner of each of the board's cells. The usual opening gives the usual, empty, start.
Reading<Replayed> arrange(const Subject& subject, std::span<const std::optional<Seat>> cells,
                          Seat turn);

}  // namespace tabuleiro::club::study
