#include "club/accounts/handover_store.hpp"
#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;

class SharedTablesTest : public TwoNodesTest {
protected:
  /// A duel that both nodes hold in memory, with no hint on its way.
  std::string known_duel(const std::string& game) {
    std::string id = duel(game);
    EXPECT_TRUE(south.look(id));
    exchange_hints();
    return id;
  }
  Subscription watch_from_south(const std::string& id) {
    Subscription watching = south.club.tables.watch(
        id, nobody, [this](const Result<TableView>& table) { told.push_back(table->revision); });
    settle(south);
    return watching;
  }

  std::vector<int> told;
};

TEST_F(SharedTablesTest, AMoveAcknowledgedOnOneNodeIsSeenAtOnceOnAnotherWithNoHint) {
  const std::string id = known_duel("race");
  hub.drops_messages = true;
  const auto acknowledged = north.act(id, ana.id, {0, 0, "2"});
  EXPECT_EQ(south.look(id, ana.id).value(), acknowledged.value());
}

TEST_F(SharedTablesTest, NoMoveIsRefusedOnTheWordOfAStaleCopy) {
  const std::string id = known_duel("race");
  hub.drops_messages = true;
  for (int number = 0; number < 3; ++number) {
    ASSERT_EQ(code_of(north.act(id, ana.id, {0, number, "1"})), "ok");
    ASSERT_EQ(code_of(south.act(id, bia.id, {1, number, "1"})), "ok");
  }
  EXPECT_EQ(north.look(id)->conclusion->outcome.winners, SeatSet{1});
}

TEST_F(SharedTablesTest, AMoveRetriedOnAnotherNodeCountsOnceAndARivalOneIsRefused) {
  const std::string id = known_duel("race");
  hub.drops_messages = true;
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "2"}));
  EXPECT_EQ(code_of(south.act(id, ana.id, {0, 0, "3"})), "not_your_turn");
  EXPECT_EQ(south.act(id, ana.id, {0, 0, "2"})->log.size(), 1U);
}

TEST_F(SharedTablesTest, ASeatTakenOnAnotherNodeIsKnownWithItsOwner) {
  const std::string id = north.create(ana.id, {"race", {Occupant::person(ana), {}}}).id;
  hub.drops_messages = true;
  ASSERT_TRUE(south.join(id, bia));
  EXPECT_EQ(north.act(id, ana.id, {0, 0, "1"})->seats[1].name, "Bia");
}

TEST_F(SharedTablesTest, ASeatHandedOverByALoginElsewhereObeysItsNewOwner) {
  const std::string id = known_duel("race");
  const User caio = north.guest("Caio").user;
  const auto hand_over = [&](Store& store) {
    store.handovers().note_reseating(ana.id);
    store.handovers().move_to_player(ana.id, caio);
    return true;
  };
  ASSERT_TRUE(north.loop.await<bool>(
      [&](const auto& reply) { north.club.services.writer.run<bool>(hand_over, reply); }));
  EXPECT_EQ(code_of(south.act(id, caio.id, {0, 0, "1"})), "ok");
}

TEST_F(SharedTablesTest, AWatcherOnAnotherNodeIsToldByTheHint) {
  const std::string id = known_duel("race");
  const Subscription watching = watch_from_south(id);
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "2"}));
  exchange_hints();
  EXPECT_THAT(told, ElementsAre(0, 1));
}

TEST_F(SharedTablesTest, ALostHintHealsAtTheNextSweep) {
  const std::string id = known_duel("race");
  const Subscription watching = watch_from_south(id);
  hub.drops_messages = true;
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "2"}));
  exchange_hints();
  ASSERT_THAT(told, ElementsAre(0));
  pass_a_second();
  EXPECT_THAT(told, ElementsAre(0, 1));
}

TEST_F(SharedTablesTest, ANewWatcherIsNeverShownThePast) {
  const std::string id = known_duel("race");
  hub.drops_messages = true;
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "2"}));
  const Subscription watching = watch_from_south(id);
  EXPECT_THAT(told, ElementsAre(1));
}

TEST_F(SharedTablesTest, ASecretActionSendsNothingToWatchersOnAnotherNode) {
  const std::string id = known_duel("bids");
  const Subscription watching = watch_from_south(id);
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "2"}));
  pass_a_second();
  EXPECT_THAT(told, ElementsAre(0));
}

TEST_F(SharedTablesTest, ACommitThatFailsIsNotHinted) {
  const std::string id = known_duel("race");
  std::vector<std::string> hinted;
  south.club.services.peers.on(PeerEvent::table, [&](const auto& key) { hinted.push_back(key); });
  north.faults.next = CommitFaults::Failure::before_commit;
  ASSERT_FALSE(north.act(id, ana.id, {0, 0, "2"}));
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "2"}));
  exchange_hints();
  EXPECT_THAT(hinted, ElementsAre(id));
}

TEST_F(SharedTablesTest, CrossingOffersOfARematchMakeOneTable) {
  const std::string id = known_duel("race");
  ASSERT_TRUE(north.act(id, ana.id, {0, 0, "3"}));
  ASSERT_TRUE(south.act(id, bia.id, {1, 0, "3"}));
  ASSERT_TRUE(north.look(id));
  hub.drops_messages = true;
  const auto ignore = [](const Result<TableView>&) {};
  north.club.tables.propose(id, ana.id, {0, OfferKind::rematch}, ignore);
  south.club.tables.propose(id, bia.id, {1, OfferKind::rematch}, ignore);
  exchange_hints();
  const std::string rematch = north.look(id, ana.id)->rematch;
  EXPECT_EQ(south.look(id, bia.id)->rematch, rematch);
  EXPECT_EQ(code_of(south.act(rematch, bia.id, {0, 0, "1"})), "ok");
}

}  // namespace
}  // namespace tabuleiro::club
