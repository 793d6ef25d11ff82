#include "club/puzzles/puzzle_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlPuzzles final : public club::PuzzleStore {
public:
  explicit SqlPuzzles(SqlConnection& connection) : connection_(connection) {}

  std::optional<club::PuzzleAttempt> attempt(UserId user, const std::string& puzzle) override {
    static const std::string sql = sql_for<club::PuzzleAttempt>(
        "SELECT {columns} FROM puzzle_attempts WHERE user_id = ? AND puzzle = ?");
    return connection_.query(sql.c_str(), user, puzzle).one<club::PuzzleAttempt>();
  }

  std::vector<club::PuzzleAttempt> attempts(UserId user) override {
    static const std::string sql = sql_for<club::PuzzleAttempt>(
        "SELECT {columns} FROM puzzle_attempts WHERE user_id = ? ORDER BY first_at, puzzle");
    return connection_.query(sql.c_str(), user).all<club::PuzzleAttempt>();
  }

  std::map<std::string, Time> tried(UserId user, const std::string& game) override {
    std::map<std::string, Time> times;
    Rows row = connection_.query(
        "SELECT puzzle, last_at FROM puzzle_attempts WHERE user_id = ? AND game = ?", user, game);
    while (row.next()) {
      times.emplace(row.text(0), row.time(1));
    }
    return times;
  }

  void put_attempt(UserId user, const club::PuzzleAttempt& attempt) override {
    static const std::string sql = sql_for<club::PuzzleAttempt>(
        "INSERT INTO puzzle_attempts (user_id, {columns}) VALUES (?, {values})"
        " ON CONFLICT (user_id, puzzle) DO UPDATE SET {excluded}");
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(sql.c_str(), user, attempt);
  }

  std::map<std::string, club::DatedRating> ratings(UserId user) override {
    std::map<std::string, club::DatedRating> by_game;
    Rows row = connection_.query(
        "SELECT game, rating, deviation, volatility, at FROM puzzle_ratings WHERE user_id = ?",
        user);
    while (row.next()) {
      by_game[row.text(0)] = {{row.real(1), row.real(2), row.real(3)}, row.time(4)};
    }
    return by_game;
  }

  void put_rating(UserId user, const std::string& game, const club::DatedRating& rating) override {
    connection_.require_locks(club::Locks().user(user));
    const auto& [value, deviation, volatility] = rating.rating;
    connection_.execute(
        "INSERT INTO puzzle_ratings (user_id, game, rating, deviation, volatility, at)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (user_id, game)"
        " DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, at = ?6",
        user, game, value, deviation, volatility, rating.at);
  }

  club::PuzzleStreak streak(UserId user) override {
    static const std::string sql =
        sql_for<club::PuzzleStreak>("SELECT {columns} FROM puzzle_streaks WHERE user_id = ?");
    return connection_.query(sql.c_str(), user)
        .one<club::PuzzleStreak>()
        .value_or(club::PuzzleStreak{});
  }

  void put_streak(UserId user, const club::PuzzleStreak& streak) override {
    static const std::string sql = sql_for<club::PuzzleStreak>(
        "INSERT INTO puzzle_streaks (user_id, {columns}) VALUES (?, {values})"
        " ON CONFLICT (user_id) DO UPDATE SET {excluded}");
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(sql.c_str(), user, streak);
  }

  void erase_all_of(UserId user) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute("DELETE FROM puzzle_attempts WHERE user_id = ?", user);
    connection_.execute("DELETE FROM puzzle_ratings WHERE user_id = ?", user);
    connection_.execute("DELETE FROM puzzle_streaks WHERE user_id = ?", user);
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::PuzzleStore> make_sql_puzzles(SqlConnection& connection) {
  return std::make_unique<SqlPuzzles>(connection);
}

}  // namespace tabuleiro::storage
