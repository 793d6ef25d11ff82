#pragma once

#include <cstdint>

#include "club/ladder/ladder_store.hpp"
#include "game/ruleset.hpp"

namespace tabuleiro::club {

/// All that decides which games start next.
struct LadderField {
  std::vector<Climber> entrants;
  int running = 0;
  std::vector<UserId> owners_playing;
  Spending spending;
  bool is_paused = false;
};

struct LadderTerms {
  Time now;
  /// Of the built-in levels that may be seated.
  int highest_level = top_bot_level;
  /// Varies the opponents.
  std::uint32_t lot = 0;
};

struct PlannedSeat {
  /// Nothing for a built-in level.
  std::optional<Climber> climber;
  int level = 0;
};

struct PlannedGame {
  Ruleset rules;
  std::vector<PlannedSeat> seats;
};

/// The games to start now among entrants that are all online, within the ladder's share. The owner
/// who has used least goes first. A bot meets free bots of near ratings, never two of one owner,
/// and near levels in the other seats.
std::vector<PlannedGame> plan_ladder_games(const Catalogue& catalogue, LadderField field,
                                           const LadderTerms& terms);

}  // namespace tabuleiro::club
