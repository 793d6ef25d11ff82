#include "test_club/table_fixture.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class RematchTest : public RunningClubTest {
protected:
  RematchTest() {
    server->act(id, ana.id, {0, 0, "3"}).value();
    server->act(id, bia.id, {1, 0, "3"}).value();
  }

  Result<TableView> offer_rematch(TestClub& club, const User& user, Seat seat) {
    return club.loop.await<TableView>([&](const auto& reply) {
      club.club.tables.propose(id, user.id, {seat, OfferKind::rematch}, reply);
    });
  }

  const std::string id = duel("race");
};

TEST_F(RematchTest, OffersThatCrossOnTwoServersMakeOneGame) {
  TestClub other(folder.path());
  ASSERT_TRUE(other.look(id));
  listen();
  ASSERT_EQ(offer_rematch(*server, ana, 0)->rematch, "");
  const std::string next = offer_rematch(other, bia, 1)->rematch;

  // This server's copy still lacks Bia's answer, so it starts to make a rematch of its own.
  EXPECT_EQ(offer_rematch(*server, bia, 1)->rematch, next);
  EXPECT_THAT(events, ElementsAre(TableEvent::Kind::changed));
  EXPECT_EQ(server->look(next)->seats[0].user, bia.id);
}

TEST_F(RematchTest, ARematchIsStoredWithItsPointerOrNotAtAll) {
  ASSERT_TRUE(offer_rematch(*server, ana, 0));
  server->faults.next = CommitFaults::Failure::before_commit;
  EXPECT_EQ(code_of(offer_rematch(*server, bia, 1)), "unavailable");
  EXPECT_EQ(server->look(id, ana.id)->rematch, "");

  server->faults.next = CommitFaults::Failure::after_commit;
  EXPECT_EQ(code_of(offer_rematch(*server, bia, 1)), "unavailable");
  restart_after(1s);
  const std::string next = server->look(id, ana.id)->rematch;
  EXPECT_EQ(offer_rematch(*server, bia, 1)->rematch, next);
  EXPECT_EQ(server->look(next)->status, TableStatus::playing);
}

TEST_F(RematchTest, ARematchHasASeedOfItsOwn) {
  ASSERT_TRUE(offer_rematch(*server, ana, 0));
  const std::string next = offer_rematch(*server, bia, 1)->rematch;
  ASSERT_TRUE(server->act(next, bia.id, {0, 0, "3"}));
  const Seed seed = server->act(next, ana.id, {1, 0, "3"})->seed.value();
  EXPECT_NE(seed, Seed{});
  EXPECT_NE(seed, server->look(id)->seed.value());
}

TEST_F(RematchTest, PlayersAndListenersHearOfTheRematch) {
  std::string heard;
  const Subscription watching = server->club.tables.watch(
      id, ana.id, [&](const Result<TableView>& table) { heard = table->rematch; });
  listen();
  ASSERT_TRUE(offer_rematch(*server, ana, 0));
  const std::string next = offer_rematch(*server, bia, 1)->rematch;
  EXPECT_NE(next, "");
  EXPECT_EQ(heard, next);
  EXPECT_EQ(events.back(), TableEvent::Kind::created);
}

}  // namespace
}  // namespace tabuleiro::club
