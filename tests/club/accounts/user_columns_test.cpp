// Reads from the schema which columns refer to users. When one is added, these tests fail until
// `hold_everything` fills it and src/club/handover.cpp deals with it.

#include <list>

#include "handover_fixture.hpp"

namespace tabuleiro::club {
namespace {

using testing::IsEmpty;

constexpr storage::InEachDialect select_user_columns{
    .sqlite =
        "SELECT tables.name, keys.\"from\" FROM sqlite_schema AS tables,"
        " pragma_foreign_key_list(tables.name) AS keys"
        " WHERE tables.type = 'table' AND keys.\"table\" = 'users'"
        " UNION SELECT tables.name, columns.name FROM sqlite_schema AS tables,"
        " pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name LIKE '%user_id' ORDER BY 1, 2",
    .postgres =
        "SELECT conrelid::regclass::text, attname::text FROM pg_constraint"
        " JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]"
        " WHERE contype = 'f' AND confrelid = 'users'::regclass ORDER BY 1, 2"};

/// A guest can have none of these.
const std::vector<std::string> columns_of_players{
    "blocks.blocked_id",      "blocks.user_id",        "challenges.from_id",
    "challenges.to_id",       "class_members.user_id", "invites.user_id",
    "login_cards.user_id",    "players.owner_id",      "players.user_id",
    "rating_changes.user_id", "ratings.user_id",       "tallies.user_id",
    "ladder_use.user_id",     "rungs.user_id",         "finished_as_guest.user_id"};

class UserColumnsTest : public HandoverTest {
protected:
  void hold_everything(const User& user) {
    database->execute("INSERT INTO levels_beaten VALUES (?, 'race', 1)", user.id);
    database->execute("INSERT INTO chosen_options VALUES (?, 'race', '{}')", user.id);
    say(table_for(user, ana), user);
    host_tournament(user, {user});
    seek(user);
    database->execute("INSERT INTO lesson_steps VALUES (?, 'race', 'first')", user.id);
    database->execute("INSERT INTO daily_scores VALUES (?, 'race', 0, 1, 0, 1)", user.id);
    database->execute("INSERT INTO puzzle_attempts VALUES (?, 'p', 'race', 900, 1, 1, 9, 0, 0)",
                      user.id);
    database->execute("INSERT INTO puzzle_ratings VALUES (?, 'race', 900, 300, 0.06, 0)", user.id);
    database->execute("INSERT INTO puzzle_streaks VALUES (?, 1, 1, 0, 0)", user.id);
    database->execute("INSERT INTO known_devices VALUES (?, 'a device', 0)", user.id);
    for (const auto& [reporter, reported] : {std::pair(user, ana), std::pair(ana, user)}) {
      database->execute(
          "INSERT INTO reports (reporter_id, user_id, table_key, line, text, name, reason, at)"
          " VALUES (?, ?, 0, 0, 'x', 'x', '', 0)",
          reporter.id, reported.id);
    }
    database->execute("UPDATE tables SET maker_id = ?", user.id);
  }

  /// Such as "seats.user_id".
  std::vector<std::string> columns_that(bool name_the_user, UserId user) {
    std::vector<std::string> columns;
    for (storage::Rows row = database->query(database->in_dialect(select_user_columns));
         row.next();) {
      const std::string column = row.text(0) + "." + row.text(1);
      queries.push_back("SELECT count(*) FROM " + row.text(0) + " WHERE " + column + " = ?");
      if ((database->scalar(queries.back().c_str(), user) > 0) == name_the_user) {
        columns.push_back(column);
      }
    }
    return columns;
  }

  /// A statement is known by the address of its text.
  std::list<std::string> queries;
  std::unique_ptr<storage::SqlConnection> database = connect_to_test_database(folder.path());
};

TEST_F(UserColumnsTest, EachThatAGuestCanFillPassesToTheirAccount) {
  hold_everything(guest.user);
  ASSERT_THAT(columns_that(false, guest.user.id),
              testing::UnorderedElementsAreArray(columns_of_players));
  log_in();
  EXPECT_THAT(columns_that(true, guest.user.id), IsEmpty());
  EXPECT_THAT(columns_that(false, maria.id), testing::IsSubsetOf(columns_of_players));
}

TEST_F(UserColumnsTest, NoneNamesAnAccountThatHasGone) {
  const User rival = sign_up("", "rival");
  const std::vector seats{Occupant::person(maria), Occupant::person(rival)};
  const std::string rated = north.create(maria.id, {"race", seats, {}, true}).id;
  north.act(rated, maria.id, {0, 0, "3"}).value();
  north.act(rated, rival.id, {1, 0, "3"}).value();
  ask<std::string>(north.club.roster, &Roster::invite, "maria").value();
  const User bot = sign_up("", "robo");
  database->execute("UPDATE players SET owner_id = ? WHERE user_id = ?", maria.id, bot.id);
  database->execute("INSERT INTO classes (public_id, name, created_at) VALUES ('c', '5A', 0)");
  database->execute("INSERT INTO class_members SELECT key, ? FROM classes", maria.id);
  database->execute("INSERT INTO login_cards VALUES (?, 'hash')", maria.id);
  database->execute("INSERT INTO ladder_use VALUES (?, 1, 0)", maria.id);
  database->execute("INSERT INTO finished_as_guest VALUES (?, 'race')", maria.id);
  for (const UserId climber : {maria.id, bot.id}) {
    database->execute("INSERT INTO rungs VALUES (?, 'race', 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)",
                      climber);
  }
  for (const auto& [one, other] : {std::pair{maria, rival}, std::pair{rival, maria}}) {
    Challenges& challenges = north.club.challenges;
    ask<Challenge>(challenges, &Challenges::send, other.id, one.nickname, ChallengeTerms{"race"})
        .value();
    ask<ChallengeSettings>(challenges, &Challenges::set_blocked, one.id, other.nickname, true)
        .value();
  }
  hold_everything(maria);
  ASSERT_THAT(columns_that(false, maria.id), IsEmpty());
  remove(maria);
  EXPECT_THAT(columns_that(true, maria.id), IsEmpty());
  EXPECT_THAT(columns_that(true, bot.id), IsEmpty());
}

}  // namespace
}  // namespace tabuleiro::club
