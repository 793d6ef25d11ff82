#pragma once

#include <vector>

#include "game/game.hpp"
#include "games/dino/classic/position.hpp"

namespace tabuleiro::dino::classic {

/// The steps that do not kill the dino and leave it the fewest further steps to its egg or, once it
/// has that, to its fort.
CellSet steps_on_shortest_routes(const Position& position, Seat seat);

/// The action of the rule book's reference bot for the dino that is to move.
Action reference_action(const Position& position);

/// The one of `actions` that wins most often when the game is played out by reference bots, over
/// guessed boxes and lava. The first has the benefit of the doubt. It plays out up to about
/// `playouts` games, fewer when the choice is clear.
Action most_winning_action(const Position& position, const std::vector<Action>& actions,
                           int playouts, BotTurn& turn);

}  // namespace tabuleiro::dino::classic
