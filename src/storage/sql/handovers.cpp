#include "club/accounts/handover_store.hpp"
#include "storage/sql/store.hpp"

// Holds for a row of `seats` if the last word about a rematch there is an offer or an acceptance.
#define TABULEIRO_HAS_REMATCH_ON_OFFER                                            \
  " coalesce((SELECT kind FROM entries WHERE entries.table_key = seats.table_key" \
  "  AND (kind = 'rematch' OR (kind <> 'action' AND action = 'rematch'))"         \
  "  ORDER BY number DESC LIMIT 1), 'none') IN ('offer', 'accept')"

namespace tabuleiro::storage {
namespace {

class SqlHandovers final : public club::HandoverStore {
public:
  explicit SqlHandovers(SqlConnection& connection) : connection_(connection) {}

  club::Locks locks_for(UserId guest, UserId player) override {
    club::Locks locks = club::Locks().user(guest).user(player);
    for (const std::string& id : tournaments_of(guest)) {
      locks.tournament(id);
    }
    Rows table = connection_.query(
        "SELECT table_key FROM seats WHERE user_id = ?1"
        " UNION SELECT key FROM tables WHERE maker_id = ?1"
        " UNION SELECT table_key FROM chat_lines WHERE user_id = ?1",
        guest);
    while (table.next()) {
      locks.table(table.key(0));
    }
    Rows seek = connection_.query("SELECT game FROM seeks WHERE user_id IN (?, ?)", guest, player);
    while (seek.next()) {
      locks.seeks(seek.text(0));
    }
    return locks;
  }

  std::vector<std::string> tournaments_of(UserId user) override {
    return connection_
        .query(
            "SELECT public_id FROM tournaments WHERE key IN ("
            "  SELECT key FROM tournaments WHERE host_id = ?1"
            "  UNION SELECT tournament_key FROM entrants WHERE user_id = ?1)",
            user)
        .all<std::string>();
  }

  std::vector<club::HeldSeat> seats_of(UserId user) override {
    std::vector<club::HeldSeat> seats;
    Rows row = connection_.query(
        "SELECT table_key, seat, name FROM seats WHERE user_id = ? ORDER BY table_key, seat", user);
    while (row.next()) {
      seats.push_back({row.key(0), row.integer(1), row.text(2)});
    }
    return seats;
  }

  std::vector<std::string> names_away_from_tables(UserId user) override {
    return connection_
        .query(
            "SELECT name FROM entrants WHERE user_id = ?1"
            " UNION SELECT name FROM seeks WHERE user_id = ?1",
            user)
        .all<std::string>();
  }

  std::vector<std::string> rematches_on_offer(UserId user) override {
    return connection_
        .query(
            "SELECT DISTINCT public_id FROM seats JOIN tables ON key = seats.table_key"
            " WHERE user_id = ? AND ended_at IS NOT NULL AND" TABULEIRO_HAS_REMATCH_ON_OFFER,
            user)
        .all<std::string>();
  }

  void note_reseating(UserId user) override {
    connection_.execute(
        "UPDATE tables SET reseatings = reseatings + 1"
        " WHERE key IN (SELECT table_key FROM seats WHERE user_id = ?1"
        "  UNION SELECT key FROM tables WHERE maker_id = ?1)",
        user);
  }

  void leave_finished_seats(UserId guest, UserId player) override {
    // A table that the player was at too: they would hold both sides of a game that has counted.
    connection_.execute(
        "UPDATE seats SET user_id = NULL WHERE user_id = ?1 AND ended_at IS NOT NULL"
        " AND table_key IN (SELECT table_key FROM seats WHERE user_id = ?2)",
        guest, player);
    connection_.execute(
        "UPDATE seats SET user_id = NULL WHERE user_id = ?1 AND ended_at IS NOT NULL"
        " AND NOT" TABULEIRO_HAS_REMATCH_ON_OFFER
        " AND (table_key, seat) NOT IN ("
        "  SELECT table_key, CASE number WHEN first_entrant THEN 0 ELSE 1 END"
        "  FROM entrants JOIN pairings USING (tournament_key) WHERE entrants.user_id = ?2"
        "  AND number IN (first_entrant, second_entrant) AND table_key IS NOT NULL)",
        guest, player);
  }

  void move_to_player(UserId guest, const User& player) override {
    connection_.execute(
        "UPDATE chat_lines SET user_id = ?2, name = ?3 WHERE user_id = ?1"
        " AND (table_key IN (SELECT table_key FROM seats WHERE user_id = ?1)"
        "  OR EXISTS (SELECT 1 FROM live_tables WHERE live_tables.table_key = "
        "chat_lines.table_key))",
        guest, player.id, player.nickname);
    connection_.execute("UPDATE seats SET user_id = ?2 WHERE user_id = ?1", guest, player.id);
    connection_.execute("UPDATE tables SET maker_id = ?2 WHERE maker_id = ?1", guest, player.id);
    connection_.execute(
        "DELETE FROM seeks WHERE user_id IN (?1, ?2)"
        " AND key < (SELECT max(key) FROM seeks WHERE user_id IN (?1, ?2))",
        guest, player.id);
    connection_.execute("UPDATE seeks SET user_id = ?2, name = ?3 WHERE user_id = ?1", guest,
                        player.id, player.nickname);
    connection_.execute("DELETE FROM known_devices WHERE user_id = ?", guest);
    move_reports(guest, player.id);
  }

  void rename_seat(const club::HeldSeat& seat) override {
    connection_.execute("UPDATE seats SET name = ? WHERE table_key = ? AND seat = ?", seat.name,
                        seat.table, seat.seat);
  }

  void rename_lines_and_seek(const User& user) override {
    connection_.execute("UPDATE chat_lines SET name = ? WHERE user_id = ?", user.name, user.id);
    connection_.execute("UPDATE seeks SET name = ? WHERE user_id = ?", user.name, user.id);
  }

  void erase_seek_of(UserId user) override {
    connection_.execute("DELETE FROM seeks WHERE user_id = ?", user);
  }

  void erase_challenges_of(UserId user) override {
    connection_.execute("DELETE FROM challenges WHERE from_id = ?1 OR to_id = ?1", user);
  }

private:
  /// Those that would repeat one of the player's, or have them report themselves, are dropped.
  void move_reports(UserId guest, UserId player) {
    connection_.execute(
        "DELETE FROM reports WHERE (reporter_id = ?1 AND user_id = ?2)"
        " OR (reporter_id = ?2 AND user_id = ?1)"
        " OR (reporter_id = ?1 AND (user_id, table_key, line, text) IN ("
        "  SELECT user_id, table_key, line, text FROM reports WHERE reporter_id = ?2))"
        " OR (user_id = ?1 AND (reporter_id, table_key, line, text) IN ("
        "  SELECT reporter_id, table_key, line, text FROM reports WHERE user_id = ?2))",
        guest, player);
    connection_.execute("UPDATE reports SET reporter_id = ?2 WHERE reporter_id = ?1", guest,
                        player);
    connection_.execute("UPDATE reports SET user_id = ?2 WHERE user_id = ?1", guest, player);
  }

  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::HandoverStore> make_sql_handovers(SqlConnection& connection) {
  return std::make_unique<SqlHandovers>(connection);
}

}  // namespace tabuleiro::storage
