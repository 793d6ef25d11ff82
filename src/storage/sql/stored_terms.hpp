#pragma once

#include "storage/sql/connection.hpp"

// The columns that tables, seeks and tournaments have in common.

namespace tabuleiro::storage {

/// JSON with its keys in order, so that equal options give equal text.
std::string setup_text(const Setup& setup);
Setup setup_from_text(const std::string& text);

/// From the columns `clock_initial, clock_increment, clock_turn`.
ClockRule clock_in(const Rows& row, int first_column);

/// From a row that starts with a kind, a user, a name, a bot's level, a nickname and whether it is
/// a bot account.
Occupant occupant_in(const Rows& row);

}  // namespace tabuleiro::storage
