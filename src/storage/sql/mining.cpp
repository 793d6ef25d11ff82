#include "club/mining/mining_store.hpp"
#include "storage/sql/public_games.hpp"
#include "storage/sql/store.hpp"

// The puzzles of the game ?1, in the columns that `read_mined` takes.
#define TABULEIRO_MINED_PUZZLES                                   \
  "SELECT id, log, solution, moves, rating, public_id, played_at" \
  " FROM mined_puzzles JOIN tables ON key = table_key"            \
  " WHERE mined_puzzles.game = ?1 AND" TABULEIRO_IS_PUBLIC_GAME

namespace tabuleiro::storage {
namespace {

club::MinedPuzzle read_mined(const Rows& row) {
  club::MinedPuzzle mined;
  Puzzle& puzzle = mined.puzzle;
  row.read(puzzle.id, puzzle.log, puzzle.solution, puzzle.moves, puzzle.rating, mined.table_id,
           mined.played_at);
  return mined;
}

class SqlMining final : public club::MiningStore {
public:
  explicit SqlMining(SqlConnection& connection) : connection_(connection) {}

  std::vector<club::MinedPuzzle> newest(const std::string& game, int most) override {
    std::vector<club::MinedPuzzle> puzzles;
    Rows row = connection_.query(
        TABULEIRO_MINED_PUZZLES " ORDER BY played_at DESC, table_key DESC LIMIT ?2", game, most);
    while (row.next()) {
      puzzles.push_back(read_mined(row));
    }
    return puzzles;
  }

  std::optional<club::MinedPuzzle> find(const std::string& game, const std::string& id) override {
    Rows row = connection_.query(TABULEIRO_MINED_PUZZLES " AND id = ?2", game, id);
    return row.next() ? std::optional(read_mined(row)) : std::nullopt;
  }

  std::vector<club::UnminedTable> unmined(int most) override {
    std::vector<club::UnminedTable> tables;
    // The condition is that of the index `tables_to_mine`, word for word.
    Rows row = connection_.query(
        "SELECT key, public_id, game, rules_version,"
        " (SELECT max(ended_at) FROM seats WHERE table_key = tables.key),"
        " CASE WHEN" TABULEIRO_IS_PUBLIC_GAME
        " THEN 1 ELSE 0 END"
        " FROM tables WHERE mined = 0 AND ending IS NOT NULL ORDER BY key DESC LIMIT ?",
        most);
    while (row.next()) {
      tables.push_back(
          {row.key(0), row.text(1), row.text(2), row.integer(3), row.time(4), row.flag(5)});
    }
    return tables;
  }

  bool take(TableKey key) override {
    connection_.require_locks(club::Locks().table(key));
    return connection_.execute("UPDATE tables SET mined = 1 WHERE key = ? AND mined = 0", key) == 1;
  }

  std::vector<UserId> missers(const std::string& game, Time since) override {
    return connection_
        .query(
            "SELECT coalesce(players.user_id, ?3) FROM mined_puzzles"
            " JOIN seats USING (table_key, seat)"
            " LEFT JOIN players ON players.user_id = seats.user_id"
            " WHERE game = ?1 AND found_at > ?2",
            game, since, nobody)
        .all<UserId>();
  }

  void add(const club::MinedPuzzle& mined, Seat misser, Time now) override {
    connection_.require_locks(club::Locks::whole_club());
    const Puzzle& puzzle = mined.puzzle;
    connection_.execute(
        "INSERT INTO mined_puzzles"
        " (table_key, game, seat, id, log, solution, moves, rating, played_at, found_at)"
        " VALUES ((SELECT key FROM tables WHERE public_id = ?1),"
        " (SELECT game FROM tables WHERE public_id = ?1), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
        " ON CONFLICT DO NOTHING",
        mined.table_id, misser, puzzle.id, puzzle.log, puzzle.solution, puzzle.moves, puzzle.rating,
        mined.played_at, now);
  }

  void keep_newest(const std::string& game, int most) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute(
        "DELETE FROM mined_puzzles WHERE game = ?1 AND table_key NOT IN ("
        " SELECT table_key FROM mined_puzzles WHERE game = ?1"
        " ORDER BY played_at DESC, table_key DESC LIMIT ?2)",
        game, most);
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::MiningStore> make_sql_mining(SqlConnection& connection) {
  return std::make_unique<SqlMining>(connection);
}

}  // namespace tabuleiro::storage
