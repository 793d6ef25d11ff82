#include "runtime/fair_queue.hpp"

#include <future>

#include <gmock/gmock.h>

#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::inline runtime {
namespace {

using testing::ElementsAre;

class FairQueueTest : public testing::Test {
protected:
  /// "ok", or the refusal's code and message.
  std::string push(const Requester& requester, std::string item = "") {
    const Result<> queued = queue.push(requester, item);
    return queued ? "ok" : std::string(code_of(queued)) + ": " + queued.error().message;
  }

  FairQueue<std::string> queue{{"jobs", 3, 4, 6}};
};

TEST_F(FairQueueTest, GroupsTakeTurnsAndSoDoTheUsersOfAGroup) {
  for (const char* item : {"ana 1", "ana 2", "ana 3"}) {
    push({"school", 1}, item);
  }
  push({"school", 2}, "bia");
  push({"home", 3}, "caio 1");
  push({"home", 3}, "caio 2");
  std::vector<std::string> order;
  while (!queue.empty()) {
    order.push_back(queue.pop());
  }
  EXPECT_THAT(order, ElementsAre("ana 1", "caio 1", "bia", "caio 2", "ana 2", "ana 3"));
}

TEST_F(FairQueueTest, AFullShareLeavesRoomForOthers) {
  for (int count = 0; count < 3; ++count) {
    EXPECT_EQ(push({"school", 1}), "ok");
  }
  EXPECT_EQ(push({"school", 1}),
            "too_many_requests: at most 3 jobs may wait for one caller; try again");
  EXPECT_EQ(push({"school", 2}), "ok");
  EXPECT_EQ(push({"school", 3}),
            "too_many_requests: at most 4 jobs may wait for one address; try again");
  EXPECT_EQ(push({"home", 4}), "ok");
  EXPECT_EQ(push({"work", 5}), "ok");
  EXPECT_EQ(push({"park", 6}), "unavailable: at most 6 jobs may wait at this server; try again");
  queue.pop();
  EXPECT_EQ(push({"school", 1}), "ok");
}

TEST(BotTurns, OnePersonsBacklogDoesNotKeepAnotherFromTheirBot) {
  const TemporaryFolder folder;
  TestClub server(folder.path());
  const User greedy = server.guest("Ana").user;
  const User other = server.guest("Bia").user;
  WorkerPool& workers = server.club.services.workers;
  std::promise<void> release;
  const auto think = [released = release.get_future().share()](const std::stop_token&) {
    released.wait();
    return true;
  };
  bool is_share_full = false;
  while (!is_share_full) {
    workers.run<bool>({"people", greedy.id}, think,
                      [&](const Result<bool>& done) { is_share_full = is_share_full || !done; });
  }

  // A bot that was refused would not move, since nothing here sweeps.
  const std::string id =
      server.create(other.id, {"race", {Occupant::bot(1), Occupant::person(other)}}).id;
  release.set_value();
  std::size_t actions = 0;
  const club::Subscription watching = server.club.tables.watch(
      id, other.id, [&](const Result<TableView>& table) { actions = table->log.size(); });
  server.loop.run_until([&] { return actions > 0; });
  EXPECT_EQ(actions, 1U);
}

}  // namespace
}  // namespace tabuleiro::inline runtime
