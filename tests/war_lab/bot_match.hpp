#pragma once

#include <cstdint>
#include <functional>

#include "games/war/rules.hpp"

namespace tabuleiro::war {

/// A bot at some level, or anything else that plans from a view.
using Strategy = std::function<std::vector<Action>(const View&, BotTurn&)>;

Strategy bot_at_level(int level);

/// The yardstick for the bots: it prepares as the rules do when time runs out, without chance.
std::vector<Action> reference_bot(const View& view, BotTurn& turn);

/// A newcomer: buys any offer while there is gold and room, never sells, and places anywhere.
std::vector<Action> spend_at_random(const View& view, BotTurn& turn);

using BattleWatcher = std::function<void(const BattleReport&)>;

/// Plays a match to its end. Throws if a plan holds an illegal action, or ends in neither `ready`
/// nor `reroll`.
Rules::State play_match(const BySide<Strategy>& strategies, FigureSet figures, std::uint64_t seed,
                        const BattleWatcher& watch = {});

struct SeriesScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

/// The score of `challenger`, who is Blue in even matches and Red in odd ones. Match N has seed
/// `first_seed` + N.
SeriesScore play_series(const Strategy& challenger, const Strategy& opponent, FigureSet figures,
                        int matches, std::uint64_t first_seed = 0);

}  // namespace tabuleiro::war
