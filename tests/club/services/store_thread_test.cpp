#include "club/services/store_thread.hpp"

#include <algorithm>
#include <future>

#include <gmock/gmock.h>

#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"
#include "test_club/test_store.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;

class StoreThreadTest : public testing::Test {
protected:
  using Work = std::function<std::string(Store&)>;

  /// Gives what each returned, or its refusal's code, in the order of the replies.
  std::vector<std::string> run_as_one_batch(const std::vector<Work>& batch) {
    return run_as_one_batch(batch, [](std::size_t) { return Locks::whole_club(); });
  }

  std::vector<std::string> run_as_one_batch(const std::vector<Work>& batch,
                                            const std::function<Locks(std::size_t)>& locks_of) {
    std::promise<void> begun;
    std::promise<void> queued;
    writer.run<bool>(
        [&](Store& /*store*/) {
          begun.set_value();
          queued.get_future().wait();
          return true;
        },
        [](const Result<bool>& /*held*/) {});
    begun.get_future().wait();
    std::vector<std::string> replies;
    for (std::size_t index = 0; index < batch.size(); ++index) {
      const auto counted = [this, work = batch[index]](Store& store) {
        ++runs;
        return work(store);
      };
      writer.run<std::string>(locks_of(index), counted, [&](const Result<std::string>& result) {
        replies.push_back(result ? *result : std::string(result.error().code.name));
      });
    }
    queued.set_value();
    loop.run_until([&] { return replies.size() == batch.size(); });
    return replies;
  }

  static Work adding(const std::string& token) {
    return [token](Store& store) {
      store.users().add_token(store.users().insert("Ana", {}), token, {});
      return token;
    };
  }

  bool is_stored(const std::string& token) const {
    return stores.reader->users().find_by_token(token).has_value();
  }

  const Work breaking_a_constraint = [](Store& store) {
    store.users().add_token(999'999, "of no user", {});
    return "stored";
  };

  TemporaryFolder folder;
  BlockingLoop loop;
  StoreConnections stores = open_test_store(folder.path());
  int runs = 0;
  StoreThread writer{loop, std::move(stores.writer), Access::write};
};

TEST_F(StoreThreadTest, EachJobOfASoundBatchRunsOnce) {
  EXPECT_THAT(run_as_one_batch({adding("a"), adding("b")}), ElementsAre("a", "b"));
  EXPECT_EQ(runs, 2);
}

TEST_F(StoreThreadTest, AJobThatThrowsFailsAloneAndLeavesNothing) {
  const Work throwing_midway = [](Store& store) -> std::string {
    adding("half")(store);
    throw std::logic_error("a bug");
  };
  EXPECT_THAT(run_as_one_batch(
                  {adding("a"), throwing_midway, adding("b"), breaking_a_constraint, adding("c")}),
              ElementsAre("a", "unavailable", "b", "unavailable", "c"));
  EXPECT_TRUE(is_stored("a") && is_stored("b") && is_stored("c"));
  EXPECT_FALSE(is_stored("half"));
  EXPECT_EQ(writer.health().failures(), 2);
}

TEST_F(StoreThreadTest, ManyThatThrowRunNoJobMoreThanTwice) {
  std::vector<Work> batch;
  for (int pair = 0; pair < 20; ++pair) {
    batch.insert(batch.end(), {adding(std::to_string(pair)), breaking_a_constraint});
  }
  EXPECT_EQ(std::ranges::count(run_as_one_batch(batch), "unavailable"), 20);
  EXPECT_LE(runs, 2 * std::ssize(batch));
}

TEST_F(StoreThreadTest, AnOutageFailsTheBatchAtOnce) {
  const Work outage = [](Store& /*store*/) -> std::string {
    throw StoreError(StoreError::Cause::outage, "the disk is full");
  };
  EXPECT_THAT(run_as_one_batch({adding("a"), outage, outage}), testing::Each("unavailable"));
  EXPECT_EQ(runs, 2);
}

TEST_F(StoreThreadTest, TheDatabaseTellsAnOutageFromABadStatement) {
  const auto connection = connect_to_test_database(folder.path());
  const auto cause_of = [&](const char* sql) -> std::optional<StoreError::Cause> {
    try {
      connection->transaction(Access::write, [&] { connection->script(sql); });
      return std::nullopt;
    } catch (const StoreError& error) {
      return error.cause();
    }
  };
  EXPECT_EQ(cause_of("INSERT INTO club SELECT * FROM club"), StoreError::Cause::statement);
  EXPECT_EQ(
      cause_of(connection->in_dialect(
          {.sqlite = "PRAGMA max_page_count = 1; UPDATE club SET public_id = hex(zeroblob(1e6))",
           .postgres = "SET LOCAL statement_timeout = 10; SELECT pg_sleep(60)"})),
      StoreError::Cause::outage);
}

TEST_F(StoreThreadTest, ADeadlockIsTriedAgainButNotForEver) {
  const auto deadlocking = [](int times) {
    return [left = std::make_shared<int>(times)](Store& /*store*/) -> std::string {
      if ((*left)-- > 0) {
        throw StoreError(StoreError::Cause::deadlock, "deadlock detected");
      }
      return "through";
    };
  };
  EXPECT_THAT(run_as_one_batch({adding("a"), deadlocking(2)}), ElementsAre("a", "through"));
  EXPECT_EQ(writer.health().failures(), 0);
  EXPECT_THAT(run_as_one_batch({deadlocking(1000)}), ElementsAre("unavailable"));
}

TEST_F(StoreThreadTest, AJobGetsTheLocksThatItTurnsOutToNeed) {
  const Work needing_ever_more = [](Store& store) {
    adding("b")(store);
    for (int key = 0; key < 50; ++key) {
      store.require(Locks().table(key));
    }
    return "b";
  };
  EXPECT_THAT(run_as_one_batch({adding("a"), needing_ever_more, adding("c")},
                               [](std::size_t) { return Locks(); }),
              ElementsAre("a", "b", "c"));
  EXPECT_TRUE(is_stored("a") && is_stored("b") && is_stored("c"));
  EXPECT_LT(runs, 20);
}

TEST_F(StoreThreadTest, ABatchMayNeedMoreLocksThanTheDatabaseHasRoomFor) {
  const std::vector<Work> batch(30'000, [](Store& /*store*/) { return "done"; });
  const auto own_table = [](std::size_t job) { return Locks().table(static_cast<int>(job)); };
  EXPECT_EQ(std::ranges::count(run_as_one_batch(batch, own_table), "done"), std::ssize(batch));
}

TEST_F(StoreThreadTest, NewsOfAnotherWriterSurvivesARepeat) {
  if (tested_dialect() == storage::Dialect::postgres) {
    GTEST_SKIP() << "PostgreSQL may always have news";
  }
  const Work asking = [](Store& store) { return store.written_elsewhere() ? "news" : "none"; };
  stores.reader->transaction(Access::write, [&] { adding("elsewhere")(*stores.reader); });
  EXPECT_THAT(run_as_one_batch({asking, breaking_a_constraint, asking}),
              ElementsAre("news", "unavailable", "none"));
}

}  // namespace
}  // namespace tabuleiro::club
