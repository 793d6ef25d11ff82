#pragma once

#include "games/war/battle.hpp"

namespace tabuleiro::war {

/// What `fight` must equal: the rule book word for word, with every stage run on every tick.
BattleResult fight_plainly(const FigureTable& figures, const Armies& armies,
                           Timeline* timeline = nullptr);

}  // namespace tabuleiro::war
