#include <charconv>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "club/archive/archive_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/public_games.hpp"
#include "storage/sql/store.hpp"

// Adds to a shelf's counts the moves of a JSON list, of which `each` makes rows.
#define TABULEIRO_ADD_MOVES(each)                                                              \
  "INSERT INTO shelved_moves (shelf, shape, cell, games, wins, draws, losses, latest)"         \
  " SELECT CAST(?1 AS BIGINT), CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS INTEGER),"     \
  "  CAST(value ->> 2 AS INTEGER), CAST(value ->> 3 AS INTEGER),"                              \
  "  CAST(value ->> 4 AS INTEGER), CAST(value ->> 5 AS INTEGER), value ->> 6"                  \
  " FROM " each                                                                                \
  " WHERE true ON CONFLICT (shelf, shape, cell) DO UPDATE SET"                                 \
  "  games = shelved_moves.games + excluded.games, wins = shelved_moves.wins + excluded.wins," \
  "  draws = shelved_moves.draws + excluded.draws,"                                            \
  "  losses = shelved_moves.losses + excluded.losses,"                                         \
  "  latest = substr(excluded.latest || shelved_moves.latest, 1, CAST(?3 AS INTEGER))"

namespace tabuleiro::storage {
namespace {

using club::GameSource;
using club::Shelf;
using club::ShelvedGame;
using club::ShelvedKey;
using club::ShelvedMove;

/// `latest` holds each game's place on its shelf in so many hexadecimal digits.
constexpr int place_digits = 3;
static_assert(Shelf::capacity <= 1 << 4 * place_digits);

std::string shelved_moves_json(std::span<const ShelvedMove> moves) {
  std::string json = "[";
  const auto out = std::back_inserter(json);
  for (const auto& [mark, counts, latest] : moves) {
    fmt::format_to(out, "{}[{},{},{},{},{},{},\"", json.size() > 1 ? "," : "", mark.shape,
                   mark.cell, counts.games, counts.wins, counts.draws, counts.losses);
    for (const ShelvedKey key : latest) {
      fmt::format_to(out, "{:0{}x}", key % Shelf::capacity, place_digits);
    }
    json += "\"]";
  }
  return json + ']';
}

std::vector<ShelvedKey> keys_at_places(std::int64_t shelf, std::string_view places) {
  std::vector<ShelvedKey> keys;
  for (; places.size() >= place_digits; places.remove_prefix(place_digits)) {
    int place = 0;
    std::from_chars(places.data(), places.data() + place_digits, place, 16);
    keys.push_back(shelf * Shelf::capacity + place);
  }
  return keys;
}

class SqlArchive final : public club::ArchiveStore {
public:
  explicit SqlArchive(SqlConnection& connection) : connection_(connection) {}

  std::int64_t size(std::string_view game, GameSource source) override {
    return connection_.scalar("SELECT sum(size) FROM shelves WHERE game = ? AND source = ?", game,
                              source);
  }

  std::optional<Shelf> newest_shelf(std::string_view game, GameSource source) override {
    return connection_
        .query(
            "SELECT key, size FROM shelves WHERE game = ? AND source = ?"
            " ORDER BY key DESC LIMIT 1",
            game, source)
        .one<Shelf>();
  }

  Shelf add_shelf(std::string_view game, GameSource source) override {
    require_archive();
    return {connection_.scalar(
        "INSERT INTO shelves (game, source, size) VALUES (?, ?, 0) RETURNING key", game, source)};
  }

  void remove_shelf(const Shelf& shelf) override {
    require_archive();
    const ShelvedKey first = shelf.key * Shelf::capacity;
    connection_.execute("DELETE FROM shelved_moves WHERE shelf = ?", shelf.key);
    connection_.execute("DELETE FROM shelved_games WHERE key >= ? AND key < ?", first,
                        first + Shelf::capacity);
    connection_.execute("DELETE FROM shelves WHERE key = ?", shelf.key);
  }

  void add(const Shelf& shelf, std::span<const ShelvedGame> games,
           std::span<const ShelvedMove> moves) override {
    static const std::string add_game =
        sql_for<ShelvedGame>("INSERT INTO shelved_games ({columns}) VALUES ({values})");
    constexpr InEachDialect add_moves{
        .sqlite = TABULEIRO_ADD_MOVES("json_each(?2)"),
        .postgres = TABULEIRO_ADD_MOVES("jsonb_array_elements(CAST(CAST(?2 AS text) AS jsonb))")};
    require_archive();
    for (const ShelvedGame& game : games) {
      connection_.execute(add_game.c_str(), game);
    }
    connection_.execute(connection_.in_dialect(add_moves), shelf.key, shelved_moves_json(moves),
                        place_digits * static_cast<int>(ShelvedMove::most_latest));
    connection_.execute("UPDATE shelves SET size = ? WHERE key = ?", shelf.size + std::ssize(games),
                        shelf.key);
  }

  void describe(const ShelvedGame& game) override {
    require_archive();
    connection_.execute(
        "UPDATE shelved_games SET first_name = ?, second_name = ?, event = ?, played_on = ?"
        " WHERE key = ?",
        game.first_name, game.second_name, game.event, game.played_on, game.key);
  }

  std::vector<ShelvedGame> with_digests(const std::vector<std::int64_t>& digests) override {
    static const std::string for_sqlite = sql_for<ShelvedGame>(
        "SELECT {columns} FROM shelved_games WHERE table_key IS NULL"
        " AND digest IN (SELECT value FROM json_each('[' || ? || ']'))");
    static const std::string for_postgres = sql_for<ShelvedGame>(
        "SELECT {columns} FROM shelved_games WHERE table_key IS NULL"
        " AND digest = ANY (string_to_array(?, ',')::integer[])");
    return connection_
        .query(connection_.in_dialect({for_sqlite.c_str(), for_postgres.c_str()}),
               fmt::to_string(fmt::join(digests, ",")))
        .all<ShelvedGame>();
  }

  ShelvedGame game(ShelvedKey key) override {
    static const std::string sql =
        sql_for<ShelvedGame>("SELECT {columns} FROM shelved_games WHERE key = ?");
    return connection_.query(sql.c_str(), key).one<ShelvedGame>().value();
  }

  std::optional<std::vector<Occupant>> public_seats(TableKey table) override {
    const bool is_public =
        connection_.scalar("SELECT count(*) FROM tables WHERE key = ? AND" TABULEIRO_IS_PUBLIC_GAME,
                           table) > 0;
    return is_public ? std::optional(stored_seats(connection_, table)) : std::nullopt;
  }

  std::vector<ShelvedMove> moves(std::string_view game, GameSource source,
                                 std::int64_t shape) override {
    constexpr InEachDialect sql{
        .sqlite =
            "SELECT shelf, cell, games, wins, draws, losses, latest"
            " FROM shelves CROSS JOIN shelved_moves"
            " WHERE game = ?1 AND source = ?2 AND shelf = key AND shape = ?3 ORDER BY key DESC",
        // The inner ORDER BY keeps the planner from ever reading all moves to join them.
        .postgres =
            "SELECT shelf, cell, games, wins, draws, losses, latest FROM shelves, LATERAL ("
            "  SELECT * FROM shelved_moves WHERE shelf = key AND shape = ?3 ORDER BY cell)"
            " AS moves WHERE game = ?1 AND source = ?2 ORDER BY key DESC"};
    std::vector<ShelvedMove> found;
    for (Rows row = connection_.query(connection_.in_dialect(sql), game, source, shape);
         row.next();) {
      ShelvedMove& move = found.emplace_back(ShelvedMove{{shape}});
      std::int64_t shelf = 0;
      std::string places;
      row.read(shelf, move.mark.cell, move.counts, places);
      move.latest = keys_at_places(shelf, places);
    }
    return found;
  }

  std::vector<club::UnexploredTable> unexplored_tables(int most) override {
    std::vector<club::UnexploredTable> tables;
    // The condition is that of the index `tables_to_explore`, word for word.
    Rows row = connection_.query(
        "SELECT key, public_id, CASE WHEN" TABULEIRO_IS_PUBLIC_GAME
        " THEN 1 ELSE 0 END FROM tables"
        " WHERE explored = 0 AND ending IS NOT NULL AND spectators = 1 ORDER BY key LIMIT ?",
        most);
    while (row.next()) {
      tables.push_back({row.key(0), row.text(1), row.flag(2)});
    }
    return tables;
  }

  bool mark_explored(TableKey table) override {
    connection_.require_locks(club::Locks().table(table));
    return connection_.execute("UPDATE tables SET explored = 1 WHERE key = ? AND explored = 0",
                               table) > 0;
  }

private:
  void require_archive() { connection_.require_locks(club::Locks().archive()); }

  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::ArchiveStore> make_sql_archive(SqlConnection& connection) {
  return std::make_unique<SqlArchive>(connection);
}

}  // namespace tabuleiro::storage
