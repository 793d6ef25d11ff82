#pragma once

#include <span>

#include "game/catalogue.hpp"
#include "table/record.hpp"

// The most that things add to an SQLite store, in bytes, with their indexes and half-filled pages.
namespace tabuleiro::club::disk_cost {

/// A table with its seats and results, but not its log.
inline constexpr std::int64_t table = 1024;
inline constexpr std::int64_t tournament = 1024;
inline constexpr std::int64_t challenge = 512;
/// With their half of the pairings of the longest Swiss.
inline constexpr std::int64_t entrant = 2048;
inline constexpr std::int64_t pairing = 128;
/// The deposit for a game that can go on with nobody there.
inline constexpr std::int64_t unattended_game = 16'384;

std::int64_t of_entries(std::span<const Entry> entries);
/// With its log.
std::int64_t of_table(const TableRecord& record);
std::int64_t of_chat_line(std::string_view text);

/// `unattended_game` if the table is full and bots or a clock can play it to its end, and otherwise
/// 0.
std::int64_t deposit_for(const Catalogue& catalogue, const TableRecord& record);

}  // namespace tabuleiro::club::disk_cost
