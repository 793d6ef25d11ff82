#pragma once

#include "game/chance.hpp"
#include "games/dino/classic/position.hpp"

namespace tabuleiro::dino::classic {

/// Where the volcano may add lava: the open neighbours of the newest trail cell that has any.
CellSet lava_outlets(const Position& position, int volcano);

/// Adds one lava cell and returns it. A volcano with no outlet draws nothing and adds nothing.
std::optional<Cell> erupt(Position& position, int volcano, Chance& chance);

/// Whether `dino`, which plays for `seat`, would die if the round ended now.
bool is_trapped(const Position& position, Seat seat, const Dino& dino);

/// The death that the public position foretells if `seat` steps to `target`: at once by lava, or
/// trapped at the end of the round.
std::optional<Death> foreseen_death(const Position& position, Seat seat, Cell target);

}  // namespace tabuleiro::dino::classic
