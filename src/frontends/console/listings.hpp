#pragma once

#include <optional>
#include <vector>

#include "club/players/player.hpp"

// What `LJ` prints. Each text is whole lines.

namespace tabuleiro::console {

/// Ascending, text by byte value, ties by id.
enum class SortOrder { by_id, by_nickname, by_name };

/// For "I", "A" or "N".
std::optional<SortOrder> order_with_letter(std::string_view letter);

std::string draw_card(const club::Player& player);

/// A row a player; it shows ids only when they are the order.
std::string draw_player_table(std::vector<club::Player> players, SortOrder order);

/// For each player, a line of names and a line a game.
std::string draw_player_list(std::vector<club::Player> players, SortOrder order);

}  // namespace tabuleiro::console
