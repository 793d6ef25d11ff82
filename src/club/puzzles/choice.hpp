#pragma once

#include <map>
#include <span>

#include "base/time.hpp"
#include "base/user.hpp"
#include "game/puzzle.hpp"

// Which puzzle to set. Each choice follows from its arguments alone, so a reload, another tab and
// another node all get the same one. A set is a game's built-in puzzles, easiest first.

namespace tabuleiro::club {

/// For a user with that rating, who last played the puzzles in `tried` at those times: one near the
/// rating that they have not tried, or else the one played longest ago. A newcomer's first few
/// are short, and climb to the rating from the easiest. `set` must not be empty.
const Puzzle& choose_next(std::span<const Puzzle> set, UserId user, double rating,
                          const std::map<std::string, Time>& tried);

/// One from the easier half of a set, but not its easiest eighth, and none again until all of those
/// have had their day. Null if the sets are empty.
const Puzzle* choose_daily(const std::vector<std::span<const Puzzle>>& sets, int day);

}  // namespace tabuleiro::club
