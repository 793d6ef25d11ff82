#include "club/challenges/challenge_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {

// clang-format off
template <> inline constexpr Column column_of<&club::Challenge::id>{"public_id"};
template <> inline constexpr Column column_of<&club::Challenge::table>{"table_id", text_or_null};
template <> inline constexpr Column column_of<&club::ChallengeTerms::options>{"setup"};
// clang-format on

namespace {

std::string select_challenges(std::string_view where) {
  return sql_for<club::Challenge>(
             "SELECT {columns}, from_id, sender.nickname, sender.owner_id IS NOT NULL,"
             " to_id, receiver.nickname, receiver.owner_id IS NOT NULL FROM challenges"
             " JOIN players AS sender ON sender.user_id = from_id"
             " JOIN players AS receiver ON receiver.user_id = to_id WHERE ",
             "challenges")
      .append(where);
}

club::Challenge challenge_in(const Rows& row) {
  club::Challenge challenge;
  User& from = challenge.from;
  User& to = challenge.to;
  row.read(challenge, from.id, from.nickname, from.bot_account, to.id, to.nickname, to.bot_account);
  from.name = from.nickname;
  to.name = to.nickname;
  return challenge;
}

class SqlChallenges final : public club::ChallengeStore {
public:
  explicit SqlChallenges(SqlConnection& connection) : connection_(connection) {}

  std::optional<club::Party> party(UserId user) override {
    Rows row = connection_.query(
        "SELECT nickname, owner_id IS NOT NULL, coalesce(owner_id, user_id), takes_challenges,"
        " EXISTS (SELECT 1 FROM users"
        "  WHERE users.id IN (players.user_id, players.owner_id) AND banned_at IS NOT NULL)"
        " FROM players WHERE user_id = ?",
        user);
    if (!row.next()) {
      return std::nullopt;
    }
    club::Party party{{user, row.text(0)}};
    row.read(party.user.nickname, party.user.bot_account, party.person, party.takes_challenges,
             party.is_banned);
    return party;
  }

  void insert(const club::Challenge& challenge) override {
    connection_.require_locks(club::Locks().user(challenge.from.id).user(challenge.to.id));
    static const std::string sql = sql_for<club::Challenge>(
        "INSERT INTO challenges ({columns}, from_id, to_id) VALUES ({values}, ?, ?)");
    connection_.execute(sql.c_str(), challenge, challenge.from.id, challenge.to.id);
  }

  void settle(const club::Challenge& challenge) override {
    connection_.require_locks(club::Locks().user(challenge.to.id));
    connection_.execute(
        "UPDATE challenges SET status = ?, ends_at = ?, table_id = nullif(?, '')"
        " WHERE public_id = ?",
        challenge.status, challenge.ends_at, challenge.table, challenge.id);
  }

  std::optional<club::Challenge> find(const std::string& id) override {
    static const std::string sql = select_challenges("public_id = ?");
    Rows row = connection_.query(sql.c_str(), id);
    return row.next() ? std::optional(challenge_in(row)) : std::nullopt;
  }

  std::vector<club::Challenge> of_user(UserId user, Time time) override {
    static const std::string sql = select_challenges(
        "challenges.key IN (SELECT key FROM challenges WHERE from_id = ?1 AND ends_at > ?2"
        " UNION ALL SELECT key FROM challenges WHERE to_id = ?1 AND ends_at > ?2"
        " AND status = 'pending') ORDER BY challenges.key");
    std::vector<club::Challenge> challenges;
    for (Rows row = connection_.query(sql.c_str(), user, time); row.next();) {
      challenges.push_back(challenge_in(row));
    }
    return challenges;
  }

  int count_unaccepted(UserId person, UserId to, Time time) override {
    return static_cast<int>(
        connection_.scalar("SELECT count(*) FROM challenges JOIN players ON user_id = from_id"
                           " WHERE to_id = ? AND ends_at > ? AND status <> 'accepted'"
                           " AND coalesce(owner_id, user_id) = ?",
                           to, time, person));
  }

  void erase_ended_by(UserId from, Time time) override {
    // Nobody else changes a challenge that has ended.
    connection_.require_locks(club::Locks().user(from));
    connection_.execute("DELETE FROM challenges WHERE from_id = ? AND ends_at <= ?", from, time);
  }

  club::ChallengeSettings settings(UserId user) override {
    return {connection_.scalar("SELECT takes_challenges FROM players WHERE user_id = ?", user) != 0,
            connection_
                .query("SELECT nickname FROM blocks JOIN players ON players.user_id = blocked_id"
                       " WHERE blocks.user_id = ? ORDER BY nickname_key, id",
                       user)
                .all<std::string>()};
  }

  void set_open(UserId user, bool open) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute("UPDATE players SET takes_challenges = ? WHERE user_id = ?", open, user);
  }

  bool has_blocked(UserId user, UserId person) override {
    return connection_
        .query("SELECT 1 FROM blocks WHERE user_id = ? AND blocked_id = ?", user, person)
        .next();
  }

  void set_blocked(UserId user, UserId person, bool blocked) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(
        blocked ? "INSERT INTO blocks (user_id, blocked_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
                : "DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?",
        user, person);
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::ChallengeStore> make_sql_challenges(SqlConnection& connection) {
  return std::make_unique<SqlChallenges>(connection);
}

}  // namespace tabuleiro::storage
