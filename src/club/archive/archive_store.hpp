#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "table/record.hpp"

namespace tabuleiro::club {

/// Where the explorer's games come from. The names are stored and sent as they are spelt here.
enum class GameSource { archive, club };
BOOST_DESCRIBE_ENUM(GameSource, archive, club)

/// Which seat won. The names are stored and sent as they are spelt here.
enum class GameResult { first, second, draw, unknown };
BOOST_DESCRIBE_ENUM(GameResult, first, second, draw, unknown)

/// Games are kept on shelves, each with counts of its own. Adding games touches only the newest
/// shelf, so it writes as little to a large archive as to a small one; a question reads them all.
struct Shelf {
  static constexpr int capacity = 2048;

  std::int64_t key = 0;
  int size = 0;
};
BOOST_DESCRIBE_STRUCT(Shelf, (), (key, size))

/// Its shelf's key times `Shelf::capacity`, plus its place there. A later game has a higher one.
using ShelvedKey = std::int64_t;

struct ShelvedGame {
  ShelvedKey key = 0;
  /// See `digest_of`.
  std::int64_t digest = 0;
  /// From the usual opening, with spaces between them.
  std::string actions;
  GameResult result = GameResult::unknown;
  // Each of these four is empty when unknown, and for a game of the club, whose table has them.
  std::string first_name;
  std::string second_name;
  std::string event;
  std::string played_on;
  std::optional<TableKey> table_key;
};
BOOST_DESCRIBE_STRUCT(ShelvedGame, (),
                      (key, digest, actions, result, first_name, second_name, event, played_on,
                       table_key))

/// A move in a position, the same in all their images; see `GameMarker`.
struct MoveMark {
  std::int64_t shape = 0;
  int cell = 0;

  auto operator<=>(const MoveMark&) const = default;
};

/// How some games ended for the side that made a move. The rest have no known result.
struct MoveCounts {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  MoveCounts& operator+=(const MoveCounts& more) {
    games += more.games;
    wins += more.wins;
    draws += more.draws;
    losses += more.losses;
    return *this;
  }

  bool operator==(const MoveCounts&) const = default;
};
BOOST_DESCRIBE_STRUCT(MoveCounts, (), (games, wins, draws, losses))

/// What one shelf knows of one move.
struct ShelvedMove {
  static constexpr std::size_t most_latest = 8;

  MoveMark mark;
  MoveCounts counts;
  /// The last games to make it, newest first.
  std::vector<ShelvedKey> latest;
};

/// A finished table that the explorer has not yet counted or passed over.
struct UnexploredTable {
  TableKey key = 0;
  std::string id;
  /// See "Public games" in docs/players/explorer.md.
  bool is_public = false;
};

/// The explorer's part of a `Store`. What writes needs `Locks::archive`.
class ArchiveStore {
public:
  virtual ~ArchiveStore() = default;

  virtual std::int64_t size(std::string_view game, GameSource source) = 0;
  virtual std::optional<Shelf> newest_shelf(std::string_view game, GameSource source) = 0;
  virtual Shelf add_shelf(std::string_view game, GameSource source) = 0;
  /// With its games and their counts.
  virtual void remove_shelf(const Shelf& shelf) = 0;

  /// The games must have the shelf's next keys. `moves`, each of them once, are added to its
  /// counts.
  virtual void add(const Shelf& shelf, std::span<const ShelvedGame> games,
                   std::span<const ShelvedMove> moves) = 0;
  /// Rewrites the names, the event and the date.
  virtual void describe(const ShelvedGame& game) = 0;

  /// Only those of the archive.
  virtual std::vector<ShelvedGame> with_digests(const std::vector<std::int64_t>& digests) = 0;
  virtual ShelvedGame game(ShelvedKey key) = 0;
  /// Nothing if its game is no longer public.
  virtual std::optional<std::vector<Occupant>> public_seats(TableKey table) = 0;
  /// The moves of a position on every shelf, the newest shelf first.
  virtual std::vector<ShelvedMove> moves(std::string_view game, GameSource source,
                                         std::int64_t shape) = 0;

  /// Up to `most`, the oldest first.
  virtual std::vector<UnexploredTable> unexplored_tables(int most) = 0;
  /// False if it was already. It needs the table's lock.
  virtual bool mark_explored(TableKey table) = 0;
};

}  // namespace tabuleiro::club
