#include <atomic>
#include <future>
#include <optional>
#include <thread>

#include <gtest/gtest.h>

#include "storage/sqlite/connection.hpp"
#include "support/temporary_folder.hpp"

namespace tabuleiro::storage {
namespace {

using namespace std::chrono_literals;

class SqliteWritersTest : public testing::Test {
protected:
  SqliteWritersTest() { one.script("PRAGMA journal_mode = WAL; CREATE TABLE notes (note)"); }

  static void add_a_megabyte(SqliteConnection& connection) {
    connection.transaction(club::Access::write, [&] {
      connection.execute("INSERT INTO notes VALUES (zeroblob(1000000))");
    });
  }

  /// Only a checkpoint changes it.
  std::uintmax_t merged_bytes() const { return std::filesystem::file_size(file); }

  TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "notes.db";
  SqliteConnection one{file};
};

TEST_F(SqliteWritersTest, NoCheckpointRunsWhileAnotherConnectionWrites) {
  auto writing = std::async(std::launch::async, [&] {
    for (int count = 0; count < 60; ++count) {
      SqliteConnection passing(file);
      add_a_megabyte(count % 2 == 0 ? one : passing);
    }
  });
  SqliteConnection other(file);
  int overlaps = 0;
  while (writing.wait_for(1ms) != std::future_status::ready) {
    other.transaction(club::Access::write, [&] {
      const std::uintmax_t before = merged_bytes();
      std::this_thread::sleep_for(2ms);
      overlaps += int{merged_bytes() != before};
    });
  }
  writing.get();
  EXPECT_EQ(overlaps, 0);
  EXPECT_GT(merged_bytes(), 30'000'000);
}

TEST_F(SqliteWritersTest, ClosingMergesNothingWhileAnotherConnectionIsOpen) {
  std::optional<SqliteConnection> closing(std::in_place, file);
  add_a_megabyte(*closing);
  const std::uintmax_t before = merged_bytes();
  one.transaction(club::Access::write, [&] {
    closing->script("PRAGMA journal_mode = WAL");
    closing.reset();
  });
  EXPECT_EQ(merged_bytes(), before);
}

TEST_F(SqliteWritersTest, TheLogStaysShort) {
  SqliteConnection other(file);
  for (int count = 0; count < 30; ++count) {
    add_a_megabyte(count % 3 == 0 ? other : one);
  }
  EXPECT_LT(std::filesystem::file_size(file.string() + "-wal"), 6'000'000);
  EXPECT_EQ(other.scalar("SELECT count(*) FROM notes"), 30);
}

TEST_F(SqliteWritersTest, AWriterGetsItsTurnsBesideOneThatNeverPauses) {
  std::atomic<int> commits = 0;
  const std::jthread importer([&](const std::stop_token& stop) {
    SqliteConnection busy(file);
    for (; !stop.stop_requested(); ++commits) {
      busy.transaction(club::Access::write, [] { std::this_thread::sleep_for(20ms); });
    }
  });
  constexpr int turns = 10;
  int overtaken = 0;
  for (int turn = 0; turn < turns; ++turn) {
    const int before = commits;
    while (commits == before) {
      std::this_thread::sleep_for(5ms);
    }
    one.transaction(club::Access::write, [&] { overtaken += commits - before; });
  }
  EXPECT_LT(overtaken, 5 * turns);
}

}  // namespace
}  // namespace tabuleiro::storage
