#include <string>
#include <string_view>

#include "club/people/people_store.hpp"
#include "club/players/player_names.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

std::string select_people(std::string_view rest) {
  return std::string(
             "SELECT users.id, nickname, coalesce(players.name, users.name),"
             " CASE WHEN nickname IS NULL THEN coalesce("
             "  (SELECT seats.name FROM seats WHERE seats.user_id = users.id"
             "   ORDER BY table_key DESC, seat LIMIT 1),"
             "  (SELECT entrants.name FROM entrants WHERE entrants.user_id = users.id"
             "   ORDER BY tournament_key DESC LIMIT 1)) END,"
             " (SELECT nickname FROM players AS owners WHERE owners.user_id = players.owner_id),"
             " admin, password_hash IS NOT NULL, created_at, banned_at"
             " FROM users LEFT JOIN players ON players.user_id = users.id ")
      .append(rest);
}

/// Takes the text sought and a `PeopleKind`.
constexpr std::string_view players_sought =
    "WHERE (instr(nickname_key, ?1) > 0 OR instr(name_key, ?1) > 0)"
    " AND ?2 IN ('all', CASE WHEN owner_id IS NULL THEN 'players' ELSE 'bots' END,"
    "  CASE WHEN admin = 1 THEN 'admins' ELSE '' END,"
    "  CASE WHEN banned_at IS NULL THEN '' ELSE 'banned' END)";

std::vector<club::Person> people_in(Rows row) {
  std::vector<club::Person> people;
  while (row.next()) {
    club::Person& person = people.emplace_back();
    row.read(person.id, person.nickname, person.name, person.alias, person.owner);
    person.admin = row.flag(5);
    person.has_password = row.flag(6);
    person.joined = row.time(7);
    person.banned = row.is_null(8) ? std::nullopt : std::optional(row.time(8));
  }
  return people;
}

class SqlPeople final : public club::PeopleStore {
public:
  explicit SqlPeople(SqlConnection& connection) : connection_(connection) {}

  std::optional<club::Person> find(UserId user) override {
    static const std::string sql = select_people("WHERE users.id = ?");
    std::vector<club::Person> found = people_in(connection_.query(sql.c_str(), user));
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
  }

  club::Page<club::Person> players(const std::string& key, club::PeopleKind kind,
                                   club::Slice slice) override {
    static const std::string list =
        select_people(players_sought)
            .append(" ORDER BY nickname_key, players.id LIMIT ?3 OFFSET ?4");
    static const std::string count =
        std::string("SELECT count(*) FROM players JOIN users ON users.id = user_id ")
            .append(players_sought);
    club::Page<club::Person> page{.total = connection_.scalar(count.c_str(), key, kind)};
    page.items = people_in(connection_.query(list.c_str(), key, kind, slice.limit, slice.offset));
    return page;
  }

  std::vector<club::Person> guests(bool only_banned, int most) override {
    static const std::string banned = select_people(
        "WHERE nickname IS NULL AND banned_at IS NOT NULL ORDER BY users.id DESC LIMIT ?");
    static const std::string all = select_people(
        "WHERE nickname IS NULL AND (banned_at IS NOT NULL"
        " OR EXISTS (SELECT 1 FROM tokens WHERE tokens.user_id = users.id)"
        " OR EXISTS (SELECT 1 FROM seats WHERE seats.user_id = users.id)"
        " OR EXISTS (SELECT 1 FROM chat_lines WHERE chat_lines.user_id = users.id)"
        " OR EXISTS (SELECT 1 FROM entrants WHERE entrants.user_id = users.id))"
        " ORDER BY users.id DESC LIMIT ?");
    return people_in(connection_.query((only_banned ? banned : all).c_str(), most));
  }

  bool is_shared(UserId guest) override {
    return connection_.scalar("SELECT count(*) FROM tokens WHERE user_id = ? AND hash LIKE '% %'",
                              guest) > 0;
  }

  void set_names(UserId user, const std::string& nickname, const std::string& name) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("UPDATE users SET name = ? WHERE id = ?",
                        nickname.empty() ? name : nickname, user);
    connection_.execute(
        "UPDATE players SET nickname = ?, nickname_key = ?, name = ?, name_key = ?"
        " WHERE user_id = ?",
        nickname, club::search_key(nickname), name, club::search_key(name), user);
    connection_.note_revocation();
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::PeopleStore> make_sql_people(SqlConnection& connection) {
  return std::make_unique<SqlPeople>(connection);
}

}  // namespace tabuleiro::storage
