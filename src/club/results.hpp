#pragma once

#include "club/player.hpp"
#include "club/result_store.hpp"
#include "club/store.hpp"

// What a finished game does to its players' figures. These run inside the store's transaction.

namespace tabuleiro {

/// A rating grows less certain with each of these that passes without a rated game.
inline constexpr std::chrono::days rating_period{7};

/// The rating as it stands at `now`, with no rated game since.
Rating aged_to(Time now, const DatedRating& last);

/// Like `TableStore::append`, and a change that ends the game also updates its players' counters
/// and, if both had acted, their ratings. The log takes each change once, so a game counts once.
bool append_and_count(Store& store, TableKey key, const Change& change);

/// Makes a rated table unrated if its players are accounts of one owner, and says whether it did.
bool unrate_if_one_owner(Store& store, TableKey key);

/// The counters that a user's finished games add up to.
Statistics statistics_from_games(Store& store, UserId user);

}  // namespace tabuleiro
