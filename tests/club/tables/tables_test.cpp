#include <future>

#include <gmock/gmock.h>

#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

class TablesTest : public testing::Test {
protected:
  std::string duel(const std::string& game) {
    return server.create(ana.id, {game, {Occupant::person(ana), Occupant::person(bia)}}).id;
  }
  Subscription record_updates(const std::string& id, UserId user) {
    return tables.watch(
        id, user, [this](const Result<TableView>& table) { updates.push_back(table.value()); });
  }
  void await_updates(std::size_t count) {
    server.loop.run_until([&] { return updates.size() >= count; });
  }
  Reply<TableView> record_reply() {
    return [this](const Result<TableView>& table) { replies.push_back(code_of(table)); };
  }

  TemporaryFolder folder;
  TestClub server{folder.path()};
  Tables& tables = server.club.tables;
  const User ana = server.guest("Ana").user;
  const User bia = server.guest("Bia").user;
  std::vector<TableView> updates;
  std::vector<std::string_view> replies;
};

TEST_F(TablesTest, AnAcknowledgedMoveIsThereForTheNextProcess) {
  const std::string id = server.create(ana.id, {"race", {Occupant::person(ana), {}}}).id;
  ASSERT_TRUE(server.join(id, bia));
  const auto acknowledged = server.act(id, ana.id, {0, 0, "2"});
  EXPECT_EQ(TestClub(folder.path()).look(id, ana.id).value(), acknowledged.value());
}

TEST(InviteKey, NeverChangesForAStoredTable) {
  EXPECT_EQ(invite_key_of({.seed = {1}}), "b58fe0cba8e417779929");
}

TEST_F(TablesTest, OnlyTheSeatedAreToldTheInviteKey) {
  const TableView made = server.create(
      ana.id,
      {.game = "race", .seats = {Occupant::person(ana), {}}, .settings = {.invite_only = true}});
  ASSERT_NE(made.invite_key, "");
  // The second watcher's view is made from the first's.
  const Subscription host = record_updates(made.id, ana.id);
  const Subscription outsider = record_updates(made.id, bia.id);
  tables.switch_chat(made.id, ana.id, false, record_reply());
  await_updates(4);
  EXPECT_EQ(updates[2].invite_key, made.invite_key);
  EXPECT_EQ(updates[3].invite_key, "");
}

TEST_F(TablesTest, NobodyHearsOfAMoveBeforeItsCommit) {
  const std::string id = duel("race");
  const Subscription early = record_updates(id, nobody);
  std::unique_lock hold_commits(server.faults.gate);
  tables.act(id, ana.id, {0, 0, "2"}, record_reply());
  tables.look(id, bia.id, record_reply());
  const Subscription late = record_updates(id, bia.id);
  EXPECT_EQ(code_of(server.look("another table")), "not_found");
  EXPECT_THAT(replies, testing::IsEmpty());
  EXPECT_EQ(updates.size(), 1U);

  hold_commits.unlock();
  server.loop.run_until([&] { return replies.size() == 2; });
  EXPECT_EQ(updates.size(), 3U);
}

TEST_F(TablesTest, AFailedCommitIsRefusedUnseenAndCanBeRetried) {
  const std::string id = duel("race");
  const Subscription watching = record_updates(id, bia.id);
  server.faults.next = CommitFaults::Failure::before_commit;
  EXPECT_EQ(code_of(server.act(id, ana.id, {0, 0, "2"})), "unavailable");
  EXPECT_EQ(server.look(id)->log.size(), 0U);
  EXPECT_EQ(updates.size(), 1U);
  EXPECT_EQ(server.act(id, ana.id, {0, 0, "3"})->position, 3);
}

TEST_F(TablesTest, ACommitWhoseAnswerWasLostReachesWatchersAndCountsOnce) {
  const std::string id = duel("race");
  const Subscription watching = record_updates(id, bia.id);
  server.faults.next = CommitFaults::Failure::after_commit;
  EXPECT_EQ(code_of(server.act(id, ana.id, {0, 0, "2"})), "unavailable");
  server.sweep();
  await_updates(2);
  EXPECT_EQ(updates.back().position, 2);
  EXPECT_EQ(server.act(id, ana.id, {0, 0, "2"})->log.size(), 1U);
}

TEST_F(TablesTest, OneMoveSentManyTimesAtOnceIsAppliedOnce) {
  const std::string id = duel("race");
  for (int copy = 0; copy < 20; ++copy) {
    tables.act(id, ana.id, {0, 0, "2"}, record_reply());
  }
  EXPECT_EQ(server.look(id)->log.size(), 1U);
  EXPECT_EQ(std::ranges::count(replies, "ok"), 20);
}

TEST_F(TablesTest, ATablesQueueIsBounded) {
  const std::string id = duel("race");
  for (std::size_t copy = 0; copy <= LiveTable::most_waiting; ++copy) {
    tables.act(id, ana.id, {0, 0, "2"}, record_reply());
  }
  EXPECT_THAT(replies, testing::ElementsAre("unavailable"));
}

TEST_F(TablesTest, AMoveThatLostARaceWithAnotherProcessIsJudgedAgain) {
  const std::string id = duel("bids");
  ASSERT_TRUE(TestClub(folder.path()).act(id, ana.id, {0, 0, "2"}));
  EXPECT_EQ(code_of(server.act(id, ana.id, {0, 0, "3"})), "wrong_number");
  ASSERT_TRUE(TestClub(folder.path()).act(id, ana.id, {0, 1, "1"}));
  EXPECT_EQ(code_of(server.act(id, bia.id, {1, 0, "1"})), "ok");
  EXPECT_EQ(server.look(id, ana.id)->log.size(), 2U);
}

TEST_F(TablesTest, WatchersHearOfAnotherProcessesMoves) {
  const std::string id = duel("race");
  const Subscription watching = record_updates(id, nobody);
  ASSERT_TRUE(TestClub(folder.path()).act(id, ana.id, {0, 0, "2"}));
  server.sweep();
  server.sweep();
  await_updates(2);
  EXPECT_EQ(updates.back().position, 2);
}

TEST_F(TablesTest, ASecretActionSendsNothingToOthers) {
  const std::string id = duel("bids");
  const Subscription rival = record_updates(id, bia.id);
  const Subscription spectator = record_updates(id, nobody);
  ASSERT_TRUE(server.act(id, ana.id, {0, 0, "2"}));
  EXPECT_EQ(updates.size(), 2U);
  ASSERT_TRUE(server.act(id, ana.id, {0, 1, "0"}));
  EXPECT_EQ(updates.size(), 4U);
}

TEST_F(TablesTest, BotsPlayEachOtherToTheEnd) {
  for (const char* game : {"race", "bids"}) {
    const std::string id = server.create(nobody, {game, {Occupant::bot(0), Occupant::bot(9)}}).id;
    updates.clear();
    const Subscription watching = record_updates(id, nobody);
    server.loop.run_until([&] { return !updates.empty() && updates.back().conclusion; });
    EXPECT_EQ(updates.back().conclusion->ending, Ending::rules);
  }
}

TEST_F(TablesTest, TheLoopServesTablesWhileEveryWorkerIsBusy) {
  std::promise<void> release;
  const std::shared_future<void> released = release.get_future();
  for (std::size_t worker = 0; worker < server.club.services.workers.threads(); ++worker) {
    const auto block = [released](const std::stop_token&) {
      released.wait();
      return true;
    };
    server.club.services.workers.run<bool>({std::to_string(worker)}, block,
                                           [](const Result<bool>&) {});
  }
  const std::string id =
      server.create(ana.id, {"race", {Occupant::bot(1), Occupant::person(ana)}}).id;
  const Subscription watching = record_updates(id, nobody);
  EXPECT_EQ(code_of(server.act(duel("race"), ana.id, {0, 0, "1"})), "ok");
  EXPECT_EQ(updates.size(), 1U);

  release.set_value();
  await_updates(2);
  EXPECT_EQ(updates.back().position, 1);
}

TEST_F(TablesTest, ABotThatOwedAMoveMakesItAfterARestart) {
  const TableRequest request{"race", {Occupant::bot(1), Occupant::person(ana)}};
  const std::string id = TestClub(folder.path()).create(ana.id, request).id;
  const Subscription watching = record_updates(id, ana.id);
  await_updates(2);
  EXPECT_EQ(updates.back().to_act, SeatSet{1});
}

TEST_F(TablesTest, IdleTablesLeaveMemoryUnlessWatchedAndReturnOnDemand) {
  const std::string idle = duel("race");
  const Subscription watching = record_updates(duel("race"), nobody);
  ASSERT_TRUE(server.act(idle, ana.id, {0, 0, "2"}));
  EXPECT_EQ(code_of(server.look("no such table")), "not_found");
  server.sweep();
  EXPECT_EQ(tables.in_memory(), 2U);

  server.loop.time += 2 * Tables::idle_after;
  server.sweep();
  EXPECT_EQ(tables.in_memory(), 1U);
  EXPECT_EQ(server.look(idle)->position, 2);
}

}  // namespace
}  // namespace tabuleiro::club
