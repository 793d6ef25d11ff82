#include "test_club/table_fixture.hpp"
#include "test_club/test_store.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

TEST(Uptime, ARestartOrALongSilenceIsAnOutage) {
  const Time seen{1000s};
  const Uptime uptime{seen, 7s};
  EXPECT_EQ(uptime.seen_again(seen + 1s), (Uptime{seen + 1s, 7s}));
  EXPECT_EQ(uptime.seen_again(seen + 3s, seen + 2s), (Uptime{seen + 3s, 9s}));
  EXPECT_EQ(uptime.seen_again(seen + 60s), (Uptime{seen + 60s, 67s}));
  EXPECT_EQ(uptime.seen_again(seen - 1s), uptime) << "another server's calendar is ahead";
  EXPECT_EQ(Uptime{}.seen_again(seen), Uptime{});
}

class KeepingTimeTest : public RunningClubTest {
protected:
  const TableSettings ten_minutes{.clock = {.turn = 10min}};
};

TEST_F(KeepingTimeTest, AFlagFallsWithNobodyConnectedAndTheTableOutOfMemory) {
  const std::string id = begun(ten_minutes);
  listen();
  server->pass(10min - 50ms);
  server->sweep();
  ASSERT_EQ(server->club.tables.in_memory(), 0U);

  server->pass(50ms);
  await_event(TableEvent::Kind::ended);
  server->pass(1h);
  EXPECT_EQ(server->look(id)->conclusion->ending, Ending::timeout);
  EXPECT_THAT(events, ElementsAre(TableEvent::Kind::ended));
}

TEST_F(KeepingTimeTest, ALateMoveFindsTheFlagDownEvenBeforeATick) {
  const std::string id = duel("race", {.clock = {.turn = 1s}});
  server->loop.time += 1s;
  EXPECT_EQ(code_of(server->act(id, ana.id, {0, 0, "1"})), "game_over");
}

TEST_F(KeepingTimeTest, AFlagWhoseCommitFailsFallsLaterAndTheMoveStaysOut) {
  const std::string id = begun({.clock = {.turn = 1s}});
  server->loop.time += 1s;
  server->faults.next = CommitFaults::Failure::before_commit;
  EXPECT_EQ(code_of(server->act(id, ana.id, {0, 1, "1"})), "unavailable");
  EXPECT_EQ(server->look(id)->conclusion->ending, Ending::timeout);
}

TEST_F(KeepingTimeTest, ARestartKeepsTheTimeThatWasLeft) {
  const std::string id = duel("race", ten_minutes);
  server->pass(4min);
  restart_after(72h);
  EXPECT_EQ(server->look(id)->time->left[0], 6min) << "before the first tick";
  server->tick();
  listen();
  server->pass(6min - 1s);
  EXPECT_EQ(server->look(id)->time->left[0], 1s);
  server->pass(1s);
  await_event(TableEvent::Kind::ended);
}

TEST_F(KeepingTimeTest, AServerThatSleptChargesNobody) {
  const std::string id = duel("race", ten_minutes);
  server->tick();
  server->loop.time += 8h;
  EXPECT_EQ(code_of(server->act(id, ana.id, {0, 0, "1"})), "ok");
  server->tick();
  EXPECT_EQ(server->look(id)->time->left[1], 10min);
}

TEST_F(KeepingTimeTest, TwoServersLetOneFlagFall) {
  const std::string id = duel("race", {.clock = {.turn = 1s}});
  TestClub other(folder.path());
  ASSERT_TRUE(other.look(id));
  other.loop.time += 1s;
  server->loop.time += 1s;
  EXPECT_EQ(server->look(id)->revision, 1);
  EXPECT_EQ(other.look(id)->revision, 1);
}

TEST_F(KeepingTimeTest, ABotsTurnResumesAfterARestartWithNobodyConnected) {
  const std::string id = server->create(ana.id, {"race", {Occupant::bot(1), Occupant::bot(1)}}).id;
  restart_after(1h);
  listen();
  server->tick();
  server->pass(Table::bot_patience);
  await_event(TableEvent::Kind::ended);
  EXPECT_EQ(server->look(id)->log.size(), 6U);
}

TEST_F(KeepingTimeTest, AServerWithNothingDueWritesNothing) {
  duel("race");
  const auto connection = connect_to_test_database(folder.path());
  const auto version = [&] {
    return connection->scalar(connection->in_dialect(
        {.sqlite = "PRAGMA data_version", .postgres = "SELECT xmin::text::bigint FROM uptime"}));
  };
  const std::int64_t before = version();
  server->pass(2s);
  EXPECT_EQ(version(), before);
  duel("race", ten_minutes);
  EXPECT_NE(version(), before);
}

}  // namespace
}  // namespace tabuleiro::club
