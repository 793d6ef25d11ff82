#pragma once

#include <filesystem>
#include <string>

namespace tabuleiro::bench {

/// What to ask about in a filled store.
struct StoredClub {
  int player_count = 0;
  /// The nickname of a player who sat in a tenth of the games.
  std::string regular;
  std::string regulars_token;
  /// The nickname of one who sat in about 200.
  std::string casual;
};

/// Fills a new store through the club's own code: a player for each hundred games, `game_count`
/// rated games of random tic-tac-toe with their logs, results and ratings, and then listed tables
/// that wait or play, enough to fill the lobby.
StoredClub fill_store(const std::filesystem::path& folder, int game_count);

}  // namespace tabuleiro::bench
