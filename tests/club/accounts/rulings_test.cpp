#include "handover_fixture.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using RulingsTest = HandoverTest;

TEST_F(RulingsTest, RemovingABotEndsItsGameAsTheStandingsSay) {
  const std::string id = host_tournament(ana, {maria});
  direct(&Tournaments::add_bot, id, ana.id, 0);
  const std::string game = direct(&Tournaments::start, id, ana.id).game_of(0)->table;
  EXPECT_THAT(direct(&Tournaments::remove, id, ana.id, 1).rounds[0][0].verdicts,
              ElementsAre(Verdict::forfeit_win, Verdict::forfeit_loss));
  EXPECT_EQ(code_of(north.act(game, maria.id, {0, 0, "3"})), "game_over");
  EXPECT_EQ(tally_of(maria), (Tally{.wins = 1}));
}

TEST_F(RulingsTest, TheTableEndsInTheCommitThatStoresTheRuling) {
  const std::string id = host_tournament(ana, {maria, bia});
  const std::string game = direct(&Tournaments::start, id, ana.id).game_of(0)->table;
  settle(north);
  north.faults.next = CommitFaults::Failure::after_commit;
  ASSERT_FALSE(ask<Tournaments::View>(north.club.tournaments, &Tournaments::remove, id, ana.id, 0));
  EXPECT_EQ(south.look(game)->conclusion.value().ending, Ending::walkover);
  EXPECT_EQ(tally_of(maria), (Tally{.losses = 1}));
}

TEST_F(RulingsTest, RemovingBothEntrantsLeavesTheFirstRuling) {
  const std::string id = host_tournament(ana, {bia, maria, ana, guest.user});
  const Pairing game = *direct(&Tournaments::start, id, ana.id).game_of(1);
  ASSERT_THAT(game.entrants, ElementsAre(1, 2));
  direct(&Tournaments::remove, id, ana.id, 2);
  EXPECT_THAT(direct(&Tournaments::remove, id, ana.id, 1).rounds[0][1].verdicts,
              ElementsAre(Verdict::forfeit_win, Verdict::forfeit_loss));
  EXPECT_EQ(tally_of(maria), (Tally{.wins = 1}));
}

}  // namespace
}  // namespace tabuleiro::club
