#pragma once

#include <optional>

#include "base/result.hpp"
#include "club/players/player.hpp"
#include "club/services/store.hpp"

// Steps of entering the roster that several ways in share. They run inside the store's transaction.

namespace tabuleiro::club {

/// A player with no id or user yet. Refuses with `bad_nickname`, `bad_name` or `nickname_taken`.
Result<Player> draft_player(Store& store, const std::string& nickname, std::string_view name);

/// For a nickname that a visitor chooses: also refuses one that differs from another only in case.
Result<Player> draft_distinct_player(Store& store, const std::string& nickname,
                                     std::string_view name);

/// Stores a draft that has its id, and fills in its user.
void insert_with_new_user(Store& store, Player& player, Time now);

/// For someone who gave no name.
std::string name_from_nickname(std::string nickname);

/// Refuses with `not_found`.
Result<Player> find_player(Store& store, const std::string& nickname);

/// The player spelt exactly as `typed`, once trimmed, or else the only one spelt so but for case.
std::optional<Player> find_player_as_typed(Store& store, std::string_view typed);

}  // namespace tabuleiro::club
