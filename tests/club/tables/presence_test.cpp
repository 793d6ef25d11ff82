#include "test_club/table_fixture.hpp"
#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

const TableSettings five_minutes{.clock = {.initial = 5min}};

Subscription sit_at(TestClub& node, const std::string& id, const User& user) {
  return node.club.tables.watch(id, user.id, [](const Result<TableView>&) {});
}

PresenceView presence_at(TestClub& node, const std::string& id, const User& user) {
  return node.loop
      .await<PresenceView>(
          [&](const auto& reply) { node.club.tables.look_at_presence(id, user.id, reply); })
      .value();
}

Result<TableView> claim_at(TestClub& node, const std::string& id, const User& user, Seat absent) {
  return node.loop.await<TableView>(
      [&](const auto& reply) { node.club.tables.claim(id, user.id, absent, reply); });
}

class PresenceTest : public RunningClubTest {
protected:
  std::string relay() {
    return server
        ->create(ana.id,
                 {"relay", {Occupant::person(ana), Occupant::person(bia), Occupant::person(caio)}})
        .id;
  }
  void wait(std::chrono::seconds length) {
    for (auto passed = 0s; passed < length; ++passed) {
      server->pass(1s);
      server->club.tables.sweep();
    }
  }
  std::vector<Claim> claims(const std::string& id) { return presence_at(*server, id, ana).claims; }
  Result<TableView> resign(const std::string& id, const User& user, Seat seat) {
    return server->loop.await<TableView>([&](const auto& reply) {
      server->club.tables.depart(id, user.id, seat, Departure::resignation, reply);
    });
  }

  const User caio = server->guest("Caio").user;
};

TEST_F(PresenceTest, WhoeverIsLeftForAMinuteWithAClockOfMinutesMayClaimTheWin) {
  const std::string id = begun(five_minutes);
  std::vector<PresenceView> told;
  const Subscription watching = server->club.tables.watch(
      id, ana.id, [](const Result<TableView>&) {},
      [&](const PresenceView& view) { told.push_back(view); });
  Subscription page = sit_at(*server, id, bia);
  wait(90s);
  page.reset();
  wait(59s);
  EXPECT_EQ(code_of(claim_at(*server, id, ana, 1)), "not_allowed");
  wait(1s);
  EXPECT_THAT(told, ElementsAre(PresenceView{{.connected = {0, 1}}}, PresenceView{{{0}, {1}}},
                                PresenceView{{{0}, {1}, {1}}, {{1, Remedy::win}}}));
  EXPECT_EQ(code_of(claim_at(*server, id, caio, 1)), "not_your_seat");
  EXPECT_EQ(code_of(claim_at(*server, id, ana, 0)), "not_allowed");
  EXPECT_EQ(code_of(claim_at(*server, id, ana, 9)), "not_allowed");
  for (int attempt = 0; attempt < 2; ++attempt) {
    const Conclusion end = claim_at(*server, id, ana, 1).value().conclusion.value();
    EXPECT_EQ(end.ending, Ending::walkover);
    EXPECT_EQ(end.outcome.winners, SeatSet{0});
  }
}

TEST_F(PresenceTest, AGameThatMayLastForDaysCannotBeClaimed) {
  const std::array ids{begun({}), begun({.clock = {.turn = 24h}})};
  wait(61s);
  for (const std::string& id : ids) {
    EXPECT_EQ(presence_at(*server, id, ana).attendance.disconnected, SeatSet{1});
    EXPECT_EQ(code_of(claim_at(*server, id, ana, 1)), "not_allowed");
  }
}

TEST_F(PresenceTest, AgainstSomeoneWhoNeverMovedTheClaimIsACancellation) {
  const std::string id = duel("race", five_minutes);
  wait(60s);
  EXPECT_THAT(claims(id), ElementsAre(Claim{1, Remedy::cancel}));
  EXPECT_EQ(claim_at(*server, id, ana, 1)->conclusion->ending, Ending::cancelled);
}

TEST_F(PresenceTest, AClockedGameWhoseFirstMoveNeverComesIsCancelled) {
  for (const std::string game : {"race", "bids"}) {
    const std::string id = duel(game, five_minutes);
    server->pass(5min);
    EXPECT_EQ(server->look(id)->conclusion.value().ending, Ending::cancelled);
  }
}

TEST_F(PresenceTest, NeitherARestartNorASleepMakesAnyoneAbsent) {
  const std::string id = begun({.clock = {.initial = 1h}});
  wait(50s);
  restart_after(2min);
  EXPECT_THAT(claims(id), IsEmpty());
  wait(50s);
  server->loop.time += 2min;
  EXPECT_THAT(claims(id), IsEmpty());
  wait(60s);
  EXPECT_THAT(claims(id), IsEmpty());
  wait(1s);
  EXPECT_EQ(claims(id).size(), 1);
}

TEST_F(PresenceTest, AProgramThatPollsTheTableOrItsGamesIsPresent) {
  const std::string id = begun(five_minutes);
  for (int poll = 0; poll < 3; ++poll) {
    wait(30s);
    EXPECT_THAT(claims(id), IsEmpty());
    ASSERT_TRUE(server->look(id, bia.id));
  }
  const auto long_poll = server->club.tables.attend_everywhere(bia.id);
  wait(90s);
  EXPECT_EQ(presence_at(*server, id, ana).attendance.connected, (SeatSet{0, 1}));
}

TEST_F(PresenceTest, ABotPlaysForSomeoneUntilTheyReturn) {
  const std::string id = relay();
  ASSERT_TRUE(server->act(id, ana.id, {0, 0, "1"}));
  const Subscription page = sit_at(*server, id, caio);
  wait(60s);
  EXPECT_EQ(claim_at(*server, id, caio, 1)->stand_ins, SeatSet{1});
  restart_after(1s);
  while (server->look(id)->log.size() < 2) {
    server->sweep();
  }
  EXPECT_EQ(server->look(id)->stand_ins, SeatSet{1});

  const Subscription returned = sit_at(*server, id, bia);
  while (!server->look(id)->stand_ins.empty()) {
    server->sweep();
  }
  ASSERT_TRUE(server->act(id, caio.id, {2, 0, "1"}) && server->act(id, ana.id, {0, 1, "1"}));
  EXPECT_EQ(server->act(id, bia.id, {1, 1, "2"})->conclusion->scores[1], Score::win);
}

TEST_F(PresenceTest, ARematchDoesNotWaitForSomeoneWhoIsStillGone) {
  const std::string id = relay();
  wait(60s);
  ASSERT_TRUE(claim_at(*server, id, ana, 2));
  ASSERT_TRUE(server->act(id, ana.id, {0, 0, "3"}) && server->act(id, bia.id, {1, 0, "3"}));
  const auto offer = [&](const User& user, Seat seat) {
    return server->loop.await<TableView>([&](const auto& reply) {
      server->club.tables.propose(id, user.id, {seat, OfferKind::rematch}, reply);
    });
  };
  ASSERT_TRUE(offer(ana, 0));
  EXPECT_EQ(server->look(offer(bia, 1)->rematch)->seats[1].kind, OccupantKind::bot);
}

TEST_F(PresenceTest, InAWaitingRoomAGuestFreesTheirSeatAndOnlyTheHostCancels) {
  const std::string id = server->create(ana.id, {"relay", {Occupant::person(ana), {}, {}}}).id;
  ASSERT_TRUE(server->join(id, bia));
  const TableView left = resign(id, bia, 1).value();
  EXPECT_EQ(left.status, TableStatus::waiting);
  EXPECT_THAT(left.mine, IsEmpty());

  restart_after(1s);
  EXPECT_EQ(server->join(id, caio)->seats[1].name, "Caio");
  EXPECT_EQ(code_of(resign(id, bia, 1)), "not_your_seat");
  EXPECT_EQ(resign(id, ana, 0)->conclusion->ending, Ending::cancelled);
}

using SharedPresenceTest = TwoNodesTest;

TEST_F(SharedPresenceTest, SomeoneOnAnotherNodeIsPresentEvenWithNoBus) {
  hub.drops_messages = true;
  const std::string id = duel("race", five_minutes);
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "1"}) && south.act(id, bia.id, {1, 0, "1"}));
  const auto wait = [&](int seconds) {
    for (int second = 0; second < seconds; ++second) {
      pass_a_second();
    }
  };
  Subscription page = sit_at(south, id, bia);
  wait(70);
  EXPECT_EQ(presence_at(north, id, ana).attendance.connected, (SeatSet{0, 1}));
  page.reset();
  std::shared_ptr<void> long_poll = south.club.tables.attend_everywhere(bia.id);
  wait(70);
  EXPECT_EQ(code_of(claim_at(north, id, ana, 1)), "not_allowed");
  long_poll.reset();
  wait(65);
  EXPECT_EQ(claim_at(north, id, ana, 1)->conclusion->ending, Ending::walkover);
}

}  // namespace
}  // namespace tabuleiro::club
