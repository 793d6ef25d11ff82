#include <future>

#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;

class SharedTimeTest : public TwoNodesTest {
protected:
  void pass_seconds(int count) {
    for (int second = 0; second < count; ++second) {
      pass_a_second();
    }
  }
  /// Time passes everywhere, but only `node` is running.
  void pass_seconds_alone(TestClub& node, int count) {
    for (int second = 0; second < count; ++second) {
      north.loop.time += 1s;
      south.loop.time += 1s;
      node.tick();
      settle(node);
    }
  }

  /// Keeps all of north's workers busy for as long as the result is held.
  [[nodiscard]] std::promise<void> stall_norths_bots() {
    std::promise<void> hold;
    const auto wait = [released = hold.get_future().share()](const std::stop_token&) {
      released.wait();
      return true;
    };
    for (std::size_t worker = 0; worker < north.club.services.workers.threads(); ++worker) {
      north.club.services.workers.run<bool>({std::to_string(worker)}, wait,
                                            [](const Result<bool>&) {});
    }
    return hold;
  }
  /// Ana moves on north against a bot, and watches from south.
  Subscription hand_the_turn_to_a_bot() {
    const std::string id =
        north.create(ana.id, {"race", {Occupant::person(ana), Occupant::bot(1)}}).id;
    EXPECT_TRUE(north.act(id, ana.id, {0, 0, "1"}));
    return south.club.tables.watch(
        id, ana.id, [this](const Result<TableView>& table) { moves_seen = table->log.size(); });
  }

  const TableSettings ten_minutes{.clock = {.turn = 10min}};
  std::size_t moves_seen = 0;
};

TEST_F(SharedTimeTest, ABotIsLeftToTheNodeThatIsThinkingHoweverLongItTakes) {
  const auto stalled = stall_norths_bots();
  const Subscription watching = hand_the_turn_to_a_bot();
  pass_seconds(10);
  EXPECT_EQ(moves_seen, 1U);
}

TEST_F(SharedTimeTest, ABotIsTakenOverFromANodeThatFellSilent) {
  const auto stalled = stall_norths_bots();
  const Subscription watching = hand_the_turn_to_a_bot();
  pass_seconds(2);
  pass_seconds_alone(south, BotDriver::lease.count());
  south.loop.run_until([&] { return moves_seen > 1; });
  EXPECT_EQ(moves_seen, 2U);
}

TEST_F(SharedTimeTest, AFlagThatBothNodesFindDueFallsOnce) {
  const std::string id = duel("race", {.clock = {.turn = 2s}});
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "1"}) && south.act(id, bia.id, {1, 0, "1"}));
  int endings = 0;
  for (TestClub* node : {&north, &south}) {
    node->club.tables.listen([&](const TableEvent& event) { endings += event.conclusion ? 1 : 0; });
  }
  pass_seconds(3);
  EXPECT_EQ(endings, 1);
  EXPECT_EQ(north.look(id)->revision, 3);
  EXPECT_EQ(south.look(id)->conclusion->ending, Ending::timeout);
}

TEST_F(SharedTimeTest, ClocksRunOnWhileOneNodeIsAwayAndItKnowsSoWhenItReturns) {
  const std::string id = duel("race", ten_minutes);
  pass_a_second();
  ASSERT_TRUE(south.look(id));
  pass_seconds_alone(north, 9);
  const auto moved = south.act(id, ana.id, {0, 0, "1"});
  EXPECT_EQ(moved->time->left[1], 10min);
  EXPECT_EQ(north.look(id)->time->left[1], 10min) << "the opponent paid for south's absence";
}

TEST_F(SharedTimeTest, ANodeThatJoinsARunningClubGivesNoTimeBack) {
  const std::string id = duel("race", ten_minutes);
  pass_a_second();
  // The newcomer's clock starts where the others' did, so it is corrected to a later start.
  TestClub newcomer = start_node();
  newcomer.loop.set_correction(1500ms);
  newcomer.tick();
  EXPECT_EQ(newcomer.look(id)->time->left[0], 10min - 1500ms);
}

TEST_F(SharedTimeTest, NobodyIsChargedWhileTheStoreFailsEveryNode) {
  const std::string id = duel("race", ten_minutes);
  pass_a_second();
  for (int second = 0; second < 3; ++second) {
    for (TestClub* node : {&north, &south}) {
      node->loop.time += 1s;
      node->faults.next = CommitFaults::Failure::before_commit;
      node->tick();
    }
  }
  pass_a_second();
  EXPECT_EQ(north.look(id)->time->left[0], 10min - 2s);
  EXPECT_EQ(south.look(id)->time->left[0], 10min - 2s);
}

TEST_F(SharedTimeTest, ANodeFollowsTheStoresClockButNotTheDelayOfItsAnswers) {
  Timekeeper timekeeper(north.club.services, {});
  settle(north);
  const Time asked = timekeeper.own_time();
  north.loop.time += 100ms;
  timekeeper.learn({.clock = asked + 30ms, .asked = asked});
  EXPECT_EQ(north.loop.correction(), 0ms);
  timekeeper.learn({.clock = asked - 1h, .asked = asked});
  EXPECT_EQ(timekeeper.now().at, asked - 1h + 100ms);
}

}  // namespace
}  // namespace tabuleiro::club
