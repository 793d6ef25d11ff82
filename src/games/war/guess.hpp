#pragma once

#include "game/chance.hpp"
#include "games/war/view.hpp"

namespace tabuleiro::war {

/// An army that `side` may be preparing, judged from its gold, its hand and its last placement.
Army guess_army(const View& view, Seat side, Chance& chance);

}  // namespace tabuleiro::war
