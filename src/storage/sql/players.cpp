#include "storage/sql/players.hpp"

#include <algorithm>

#include "club/players/player_names.hpp"

namespace tabuleiro::storage {

bool SqlPlayers::reserve_id(club::PlayerId id) {
  return connection_.execute("INSERT INTO player_ids VALUES (?) ON CONFLICT DO NOTHING", id) == 1;
}

club::PlayerId SqlPlayers::reserve_next_id() {
  const club::PlayerId id =
      std::max(connection_.scalar("SELECT coalesce(max(id) + 1, 0) FROM player_ids"),
               connection_.scalar("SELECT lowest_new_player_id FROM club"));
  reserve_id(id);
  return id;
}

void SqlPlayers::raise_lowest_new_id(club::PlayerId id) {
  connection_.execute("UPDATE club SET lowest_new_player_id = ?1 WHERE lowest_new_player_id < ?1",
                      id);
}

void SqlPlayers::insert(const club::Player& player, Time now) {
  connection_.execute(
      "INSERT INTO players (id, user_id, nickname, nickname_key, name, name_key, registered_at,"
      " owner_id) VALUES (?, ?, ?, ?, ?, ?, ?, (SELECT user_id FROM players WHERE nickname = ?))",
      player.id, player.user_id, player.nickname, club::search_key(player.nickname), player.name,
      club::search_key(player.name), now, player.owner);
  connection_.execute("UPDATE users SET name = ? WHERE id = ?", player.nickname, player.user_id);
  add_statistics(player.user_id, player.statistics);
}

void SqlPlayers::erase(UserId user) {
  connection_.execute("UPDATE seats SET name = '' WHERE user_id = ?", user);
  connection_.execute("DELETE FROM users WHERE id = ?", user);
}

std::optional<club::Player> SqlPlayers::find(const std::string& nickname) {
  Rows row = connection_.query(
      "SELECT id, nickname, name, user_id, wins, losses, draws, owner_id FROM players"
      " WHERE nickname = ?",
      nickname);
  return row.next() ? std::optional(player_in(row)) : std::nullopt;
}

std::optional<club::Player> SqlPlayers::find_earliest_named(const std::string& name) {
  Rows row = connection_.query(
      "SELECT id, nickname, name, user_id, wins, losses, draws, owner_id FROM players"
      " WHERE name_key = ? AND name = ? AND owner_id IS NULL ORDER BY key LIMIT 1",
      club::search_key(name), name);
  return row.next() ? std::optional(player_in(row)) : std::nullopt;
}

std::vector<club::Player> SqlPlayers::all() {
  Rows rows = connection_.query(
      "SELECT id, nickname, name, user_id, wins, losses, draws, owner_id FROM players"
      " ORDER BY key");
  return players_in(rows);
}

std::vector<club::Player> SqlPlayers::bots_of(UserId owner) {
  Rows rows = connection_.query(
      "SELECT id, nickname, name, user_id, wins, losses, draws, owner_id FROM players"
      " WHERE owner_id = ? ORDER BY key",
      owner);
  return players_in(rows);
}

void SqlPlayers::add_statistics(UserId user, const club::Statistics& more) {
  connection_.execute(
      "UPDATE players SET wins = wins + ?, losses = losses + ?, draws = draws + ?"
      " WHERE user_id = ?",
      more.total.wins, more.total.losses, more.total.draws, user);
  for (const auto& [game, tally] : more.by_game) {
    if (tally != club::Tally{}) {
      connection_.execute(
          "INSERT INTO tallies (user_id, game, wins, losses, draws) VALUES (?1, ?2, ?3, ?4, ?5)"
          " ON CONFLICT (user_id, game) DO UPDATE SET wins = tallies.wins + ?3,"
          " losses = tallies.losses + ?4, draws = tallies.draws + ?5",
          user, game, tally.wins, tally.losses, tally.draws);
    }
  }
}

void SqlPlayers::note_import(const std::string& digest, Time now) {
  connection_.execute("INSERT INTO imports (digest, at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                      digest, now);
}

bool SqlPlayers::has_import(const std::string& digest) {
  return connection_.query("SELECT 1 FROM imports WHERE digest = ?", digest).next();
}

club::Player SqlPlayers::player_in(const Rows& row) {
  club::Player player{.id = row.key(0),
                      .nickname = row.text(1),
                      .name = row.text(2),
                      .statistics = {.total = {row.key(4), row.key(5), row.key(6)}},
                      .user_id = row.key(3)};
  Rows tally = connection_.query("SELECT game, wins, losses, draws FROM tallies WHERE user_id = ?",
                                 player.user_id);
  while (tally.next()) {
    player.statistics.by_game[tally.text(0)] = {tally.key(1), tally.key(2), tally.key(3)};
  }
  if (!row.is_null(7)) {
    Rows owner = connection_.query("SELECT nickname FROM players WHERE user_id = ?", row.key(7));
    player.owner = owner.next() ? owner.text(0) : "";
  }
  return player;
}

std::vector<club::Player> SqlPlayers::players_in(Rows& rows) {
  std::vector<club::Player> players;
  while (rows.next()) {
    players.push_back(player_in(rows));
  }
  return players;
}

}  // namespace tabuleiro::storage
