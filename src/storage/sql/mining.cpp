#include "club/mining/mining_store.hpp"
#include "storage/sql/store.hpp"

// The puzzles of the game ?1, in the columns that `read_mined` takes.
#define TABULEIRO_MINED_PUZZLES                                   \
  "SELECT id, log, solution, moves, rating, public_id, played_at" \
  " FROM mined_puzzles JOIN tables ON key = table_key WHERE mined_puzzles.game = ?1"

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

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::MiningStore> make_sql_mining(SqlConnection& connection) {
  return std::make_unique<SqlMining>(connection);
}

}  // namespace tabuleiro::storage
