#include "club/ratings/climb.hpp"

#include "club/accounts/logins.hpp"
#include "club/ratings/profiles.hpp"
#include "test_club/table_fixture.hpp"

namespace tabuleiro::club {
namespace {

class ClimbTest : public RunningClubTest {
protected:
  /// `user` moves first, and the bots have the other seats.
  std::string against(const User& user, const std::vector<int>& levels,
                      const tabuleiro::Setup& options = {}) {
    std::vector seats{Occupant::person(user)};
    for (const int level : levels) {
      seats.push_back(Occupant::bot(level));
    }
    return server
        ->create(
            user.id,
            {.game = levels.size() == 1 ? "race" : "relay", .seats = seats, .options = options})
        .id;
  }

  /// Adds `step`, and waits for the bots to add one each.
  void add(const std::string& id, const User& user, const std::string& step) {
    const int number = server->look(id, user.id)->mine.at(0).next_number;
    TableView table = server->act(id, user.id, {0, number, step}).value();
    const Subscription watching = server->club.tables.watch(
        id, user.id, [&](const Result<TableView>& update) { table = update.value(); });
    server->loop.run_until([&] { return table.conclusion || table.to_act.contains(0); });
  }

  void win(const std::string& id, const User& user) {
    add(id, user, "2");
    add(id, user, "3");
    ASSERT_EQ(server->look(id, user.id)->status, TableStatus::over);
  }

  Rung rung_of(const User& user, const std::string& game = "race") {
    Profiles profiles(server->club.services);
    return server->loop.await<Climb>([&](const auto& reply) { profiles.climb(user.id, reply); })
        ->at(game);
  }
};

TEST_F(ClimbTest, KeepsTheHighestLevelBeatenAndSuggestsTheNext) {
  EXPECT_EQ(rung_of(ana), (Rung{std::nullopt, 1}));
  win(against(ana, {4}), ana);
  win(against(ana, {2}), ana);
  EXPECT_EQ(rung_of(ana), (Rung{4, 5}));
  EXPECT_EQ(rung_of(bia).beaten, std::nullopt);
  EXPECT_EQ(rung_of(ana, "relay").beaten, std::nullopt);
  win(against(ana, {top_bot_level}), ana);
  EXPECT_EQ(rung_of(ana), (Rung{top_bot_level, std::nullopt}));
}

TEST_F(ClimbTest, AVariantHasAClimbOfItsOwn) {
  win(against(ana, {7}, {{"track", "sand"}}), ana);
  win(against(ana, {2}), ana);
  EXPECT_EQ(rung_of(ana, "race-sand").beaten, 7);
  EXPECT_EQ(rung_of(ana, "race").beaten, 2);
}

TEST_F(ClimbTest, CountsTheWeakestOfSeveralBots) {
  const std::string id = against(ana, {9, 3});
  add(id, ana, "1");
  add(id, ana, "3");
  EXPECT_EQ(rung_of(ana, "relay").beaten, 3);
}

TEST_F(ClimbTest, IgnoresALossAndAWinOverAPerson) {
  const std::string lost = against(ana, {5});
  add(lost, ana, "2");
  add(lost, ana, "2");
  ASSERT_EQ(server->look(lost, ana.id)->status, TableStatus::over);
  const std::string won = duel("race");
  ASSERT_TRUE(server->act(won, ana.id, {0, 0, "3"}) && server->act(won, bia.id, {1, 0, "3"}));
  EXPECT_EQ(rung_of(ana).beaten, std::nullopt);
  EXPECT_EQ(rung_of(bia).beaten, std::nullopt);
}

TEST_F(ClimbTest, IgnoresAWinAfterAHintEvenThroughARestart) {
  const std::string id = against(ana, {5});
  EXPECT_EQ(server->loop.await<int>(
                [&](const Reply<int>& reply) { noting_hint(server->club.services, id, reply)(7); }),
            7);
  restart_after(Millis(1));
  win(id, ana);
  EXPECT_EQ(rung_of(ana).beaten, std::nullopt);
}

TEST_F(ClimbTest, IgnoresAWinAfterATakeback) {
  const std::string id = against(ana, {5});
  add(id, ana, "1");
  ASSERT_TRUE(server->loop.await<TableView>([&](const auto& reply) {
    server->club.tables.propose(id, ana.id, {0, OfferKind::takeback, Stance::offer, 1}, reply);
  }));
  win(id, ana);
  EXPECT_EQ(rung_of(ana).beaten, std::nullopt);
}

TEST_F(ClimbTest, AGuestBringsTheirClimbToTheirAccountAndLowersNone) {
  Logins logins{server->club.services, server->club.roster, server->club.handovers};
  const SignUpForm form{"maria", "a long password", "Maria"};
  const User maria =
      server->loop.await<Credential>([&](const auto& reply) { logins.sign_up({}, form, reply); })
          ->user;
  win(against(maria, {4}), maria);
  for (const auto& [level, highest] : {std::pair(2, 4), std::pair(6, 6)}) {
    const Credential guest = server->guest("");
    win(against(guest.user, {level}), guest.user);
    ASSERT_TRUE(server->loop.await<Credential>(
        [&](const auto& reply) { logins.log_in({guest.token}, "maria", form.password, reply); }));
    EXPECT_EQ(rung_of(maria).beaten, highest);
  }
}

}  // namespace
}  // namespace tabuleiro::club
