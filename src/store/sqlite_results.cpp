#include "store/sqlite_results.hpp"

namespace tabuleiro {
namespace {

std::vector<UserResult> results_in(Rows row) {
  std::vector<UserResult> results;
  while (row.next()) {
    results.push_back({row.key(0), row.flag(1), row.text(2), row.flag(3), row.named<Score>(4)});
  }
  return results;
}

}  // namespace

std::vector<UserResult> SqliteResults::at_table(TableKey table) {
  return results_in(connection_.query(
      "SELECT user_id, registered, game, rated, score FROM results WHERE table_key = ?", table));
}

std::vector<UserResult> SqliteResults::of_user(UserId user) {
  return results_in(connection_.query(
      "SELECT user_id, registered, game, rated, score FROM results WHERE user_id = ?", user));
}

std::optional<DatedRating> SqliteResults::rating(UserId user, const std::string& game) {
  Rows row = connection_.query(
      "SELECT rating, deviation, volatility, at FROM ratings WHERE user_id = ? AND game = ?", user,
      game);
  if (!row.next()) {
    return std::nullopt;
  }
  return DatedRating{{row.real(0), row.real(1), row.real(2)}, row.time(3)};
}

void SqliteResults::put_rating(const UserResult& result, TableKey table, const DatedRating& rating,
                               double change) {
  const auto& [value, deviation, volatility] = rating.rating;
  connection_.execute(
      "REPLACE INTO ratings (user_id, game, rating, deviation, volatility, at)"
      " VALUES (?, ?, ?, ?, ?, ?)",
      result.user, result.game, value, deviation, volatility, rating.at);
  connection_.execute(
      "INSERT INTO rating_changes (user_id, game, table_key, rating, change, at)"
      " VALUES (?, ?, ?, ?, ?, ?)",
      result.user, result.game, table, value, change, rating.at);
}

std::vector<std::string> SqliteResults::unfinished_tables(UserId user) {
  std::vector<std::string> ids;
  Rows row = connection_.query(
      "SELECT DISTINCT public_id FROM seats JOIN tables ON key = table_key"
      " WHERE user_id = ? AND ending IS NULL",
      user);
  while (row.next()) {
    ids.push_back(row.text(0));
  }
  return ids;
}

void SqliteResults::move_unfinished_seats(UserId from, UserId to) {
  connection_.execute(
      "UPDATE seats SET user_id = ? WHERE user_id = ?"
      " AND (SELECT ending FROM tables WHERE key = table_key) IS NULL",
      to, from);
}

}  // namespace tabuleiro
