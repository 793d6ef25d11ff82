#pragma once

#include <filesystem>

// Each prints its figures, and throws if a server misbehaves. Stores are made beside `program`,
// because the temporary folder may be in memory, where a commit costs nothing.

namespace tabuleiro::bench {

/// Plays on `program`, and on the two peers if `peers` is the folder that they were built into.
void compare(const std::filesystem::path& program, int table_count,
             const std::filesystem::path& peers);

/// Has all of many tables move at once, and times a bystander's requests meanwhile.
void overload(const std::filesystem::path& program, int table_count);

/// Times start-up and the pages on a store of `game_count` finished games, and on one of a tenth.
void scale(const std::filesystem::path& program, int game_count);

}  // namespace tabuleiro::bench
