#include "storage/sqlite_store.hpp"

#include <array>
#include <fstream>
#include <future>
#include <regex>

#include <gmock/gmock.h>

#include "club/ratings/result_store.hpp"
#include "club/tables/table_store.hpp"
#include "runtime/secrets.hpp"
#include "storage/schema.hpp"
#include "storage/sqlite/connection.hpp"
#include "support/temporary_folder.hpp"

namespace tabuleiro::storage {
namespace {

using testing::HasSubstr;

class SqliteStoreTest : public testing::Test {
protected:
  std::string file_bytes() const {
    std::ifstream in(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
  }

  /// The message with which the store is refused, after checking that it was left as it was.
  std::string refusal_to_open() const {
    const std::string before = file_bytes();
    const auto store = open_sqlite_store(folder.path());
    EXPECT_EQ(file_bytes(), before);
    return store ? "opened" : store.error().message;
  }

  TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / sqlite_file_name;
};

TEST_F(SqliteStoreTest, ARecordComesBackAsItWasStored) {
  const Time now(std::chrono::milliseconds(1'800'000'000'123));
  TableRecord record{.id = "id'; --",
                     .game = "race",
                     .rules_version = 3,
                     .setup = {{"track", "sand"}},
                     .seed = random_seed(),
                     .created = now,
                     .seats = {Occupant::bot(7), {}}};
  const auto store = open_sqlite_store(folder.path()).value();
  store.writer->transaction(club::Access::write, [&] {
    record.key = store.writer->tables().insert(record);
    record.seats[1] = Occupant::person({store.writer->users().insert("Zé", now), "<b>Zé</b>"});
    record.entries = {{EntryKind::join, 1, "", now}, {EntryKind::action, 0, "2", now}};
    EXPECT_TRUE(store.writer->tables().append(record.key, {0, record.entries, record.seats[1]}));
    EXPECT_FALSE(store.writer->tables().append(record.key, {1, record.entries}));
  });
  EXPECT_EQ(store.reader->tables().find(record.id), record);
  EXPECT_EQ(store.reader->tables().find("other"), std::nullopt);
}

TEST_F(SqliteStoreTest, ATransactionThatThrowsWritesNothing) {
  const auto store = open_sqlite_store(folder.path()).value();
  club::UserStore& users = store.writer->users();
  const auto fail_midway = [&] {
    users.add_token(users.insert("Ana", {}), "hash", {});
    users.add_token(999, "of no user", {});
  };
  EXPECT_THROW(store.writer->transaction(club::Access::write, fail_midway), std::exception);
  store.writer->transaction(club::Access::write,
                            [&] { EXPECT_FALSE(users.find_by_token("hash")); });
}

TEST_F(SqliteStoreTest, CommitsAreFlushedToDiskThroughAWriteAheadLog) {
  ASSERT_TRUE(open_sqlite_store(folder.path()));
  SqliteConnection connection(file);
  constexpr int full = 2;
  EXPECT_EQ(connection.scalar("PRAGMA synchronous"), full);
  EXPECT_EQ(connection.scalar("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
}

TEST_F(SqliteStoreTest, SeveralProgramsMayCreateOneStoreAtOnce) {
  std::array<std::future<Result<club::StoreConnections>>, 6> openers;
  for (auto& opener : openers) {
    opener = std::async(std::launch::async, open_sqlite_store, folder.path() / "new");
  }
  for (auto& opener : openers) {
    const auto store = opener.get();
    EXPECT_TRUE(store) << store.error().message;
  }
}

// Or a club that it made would differ from a new one.
TEST(Schema, AReleasedScriptNeverChangesInEitherDialect) {
  const auto digest_of_first = [](Dialect dialect) {
    const std::regex comments_and_spaces(R"(--.*|\s)");
    return hash_token(std::regex_replace(schema_migrations(dialect)[0], comments_and_spaces, ""))
        .substr(0, 16);
  };
  EXPECT_EQ(digest_of_first(Dialect::sqlite), "f0d209e4d3b28ff8");
  EXPECT_EQ(digest_of_first(Dialect::postgres), "e1d596b85107c40b");
}

TEST_F(SqliteStoreTest, MigrationsRunOnceInOrderAndKeepTheData) {
  const std::array scripts{"CREATE TABLE t (a); INSERT INTO t VALUES (1)",
                           "UPDATE t SET a = a * 10", "UPDATE t SET a = a + 5"};
  SqliteConnection connection(file);
  ASSERT_TRUE(migrate(connection, std::span(scripts).first(1)));
  ASSERT_TRUE(migrate(connection, scripts));
  ASSERT_TRUE(migrate(connection, scripts));
  EXPECT_EQ(connection.scalar("SELECT a FROM t"), 15);
  EXPECT_EQ(connection.scalar("PRAGMA user_version"), 3);
}

TEST_F(SqliteStoreTest, AFailedMigrationLeavesTheOldVersionWhole) {
  const std::array scripts{"CREATE TABLE t (a); INSERT INTO t VALUES (1)", "DELETE FROM t",
                           "not SQL"};
  SqliteConnection connection(file);
  ASSERT_TRUE(migrate(connection, std::span(scripts).first(1)));
  EXPECT_THROW(std::ignore = migrate(connection, scripts), std::exception);
  EXPECT_EQ(connection.scalar("SELECT a FROM t"), 1);
  EXPECT_EQ(connection.scalar("PRAGMA user_version"), 1);
}

TEST_F(SqliteStoreTest, AStoreFromANewerVersionIsRefusedUntouched) {
  ASSERT_TRUE(open_sqlite_store(folder.path()));
  SqliteConnection(file).script("PRAGMA user_version = 999");
  EXPECT_THAT(refusal_to_open(), HasSubstr("upgrade Tabuleiro"));
}

TEST_F(SqliteStoreTest, AnotherProgramsDatabaseIsRefusedUntouched) {
  SqliteConnection(file).script("CREATE TABLE recipes (name)");
  EXPECT_THAT(refusal_to_open(), HasSubstr("another program"));
}

TEST_F(SqliteStoreTest, AFileThatIsNoDatabaseIsRefusedUntouched) {
  std::ofstream(file) << std::string(4096, 'x');
  EXPECT_THAT(refusal_to_open(), HasSubstr("restore it from a backup"));
}

}  // namespace
}  // namespace tabuleiro::storage
