#pragma once

#include "club/players/player.hpp"
#include "club/ratings/result_store.hpp"
#include "club/services/store.hpp"
#include "game/catalogue.hpp"

// What a finished game does to its players' figures. These run inside the store's transaction.

namespace tabuleiro::club {

/// A rating grows less certain with each of these that passes without a rated game.
inline constexpr std::chrono::days rating_period{7};

/// The rating as it stands at `now`, with no rated game since.
Rating aged_to(Time now, const DatedRating& last);

/// Updates the players' counters and, if all took part, their ratings. Call it when the log has
/// just taken `ending`: it takes each change once, so a game counts once.
void count_result(Store& store, const Catalogue& catalogue, TableKey key, const Change& ending);

/// Makes a rated table unrated if two of its players have one owner, and says whether it did.
bool unrate_if_one_owner(Store& store, TableKey key);

/// The counters that a user's finished games add up to.
Statistics statistics_from_games(Store& store, UserId user);

}  // namespace tabuleiro::club
