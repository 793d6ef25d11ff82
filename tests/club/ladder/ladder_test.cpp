#include "../accounts/handover_fixture.hpp"
#include "club/accounts/bot_accounts.hpp"
#include "club/ladder/ladder_games.hpp"
#include "club/ladder/ladder_view.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class LadderTest : public HandoverTest {
protected:
  LadderTest() { database->execute("UPDATE users SET admin = 1 WHERE id = ?", maria.id); }

  User bot_of(const User& owner, const std::string& nickname) {
    ask<BotCredential>(accounts, &BotAccounts::create, owner, nickname, "").value();
    return {database->scalar("SELECT user_id FROM players WHERE nickname = ?", nickname), nickname,
            nickname, true};
  }
  Result<> enter(const User& bot, const std::string& game = "race", bool entered = true) {
    for (TestClub* node : {&north, &south}) {
      attendance.push_back(node->club.online.attend(bot));
    }
    return ask<void>(north.club.ladder, &Ladder::set_entered, bot, game, entered);
  }
  void amend(const LadderAmendment& amendment) {
    ask<LadderCharter>(north.club.ladder, &Ladder::amend, maria, amendment).value();
  }
  void wait(std::chrono::seconds time) {
    for (; time > 0s; --time) {
      pass_a_second();
    }
  }

  LadderView view(const std::string& game = "race") {
    return *ask<Ladder::View>(north.club.ladder, &Ladder::look, game).value();
  }
  LadderStanding standing(const User& bot, const std::string& game = "race") {
    const LadderView all = view(game);
    return all.standings.at(
        std::ranges::find(all.standings, bot.nickname, &LadderStanding::nickname) -
        all.standings.begin());
  }
  static Seat seat_of(const User& bot, const LadderGame& game) {
    return static_cast<Seat>(std::ranges::find(game.seats, bot.id, &LadderSeat::user) -
                             game.seats.begin());
  }
  /// Waits for a game of the bot's, and returns it.
  LadderGame next_game(const User& bot, const std::string& game = "race") {
    for (int second = 0; second < 10; ++second) {
      for (const LadderGame& each : view(game).games) {
        if (!each.ending && seat_of(bot, each) < std::ssize(each.seats)) {
          return each;
        }
      }
      pass_a_second();
    }
    throw std::runtime_error("no game started");
  }
  LadderGame lose_a_game(const User& bot) {
    LadderGame game = next_game(bot);
    resign(game.id, bot, seat_of(bot, game));
    return game;
  }
  std::int64_t count_tables() { return database->scalar("SELECT count(*) FROM tables"); }

  std::unique_ptr<storage::SqlConnection> database = connect_to_test_database(folder.path());
  BotAccounts accounts{north.club.services, north.club.roster};
  std::vector<std::shared_ptr<void>> attendance;
  const User robo = bot_of(maria, "robo");
};

TEST_F(LadderTest, OnlyABotAccountEntersAndOnlyAKnownGame) {
  EXPECT_EQ(code_of(enter(maria)), "bots_only");
  EXPECT_EQ(code_of(enter(robo, "chess")), "unknown_game");
  EXPECT_THAT(view().standings, IsEmpty());
}

TEST_F(LadderTest, TwoNodesSeatABotOnceAndRateEachGameOnce) {
  ASSERT_TRUE(enter(robo) && enter(robo));
  const LadderStanding before = standing(robo);
  wait(5s);
  const LadderGame game = lose_a_game(robo);
  resign(game.id, robo, 0);
  EXPECT_EQ(count_tables(), 1);
  const LadderStanding after = standing(robo);
  EXPECT_EQ(after.losses, 1);
  EXPECT_LT(after.rating, before.rating);
  EXPECT_LT(after.high - after.low, before.high - before.low);
  EXPECT_THAT(view().games.at(0).changes, ElementsAre(after.rating - before.rating, 0));
  EXPECT_EQ(seat_of(robo, next_game(robo)), 1);
}

TEST_F(LadderTest, AVariantHasALadderOfItsOwnAndOnlyItsEntrantsPlayIt) {
  const User rival = bot_of(sign_up("", "iara"), "rival");
  ASSERT_TRUE(enter(robo) && enter(rival, "race-sand"));
  database->execute("UPDATE rungs SET games_until_mark = 2");
  const auto track_of = [this](const LadderGame& game) {
    return database->query("SELECT setup FROM tables WHERE public_id = ?", game.id)
        .one<tabuleiro::Setup>()
        .value()
        .at("track");
  };
  EXPECT_EQ(track_of(next_game(robo)), "grass");
  const LadderGame game = next_game(rival, "race-sand");
  EXPECT_EQ(track_of(game), "sand");

  resign(game.id, rival, seat_of(rival, game));
  EXPECT_EQ(standing(rival, "race-sand").losses, 1);
  EXPECT_EQ(view("race-sand").marks.at(3), 1100);
  EXPECT_EQ(view().standings.size(), 1);
  EXPECT_EQ(standing(robo).wins, 0);
}

TEST_F(LadderTest, BotsOfTwoOwnersMeetOnceEachHasMetALevel) {
  const User rival = bot_of(sign_up("", "iara"), "rival");
  ASSERT_TRUE(enter(robo) && enter(rival));
  EXPECT_NE(lose_a_game(robo).id, lose_a_game(rival).id);
  EXPECT_LT(seat_of(rival, lose_a_game(robo)), 2);
  EXPECT_EQ(standing(rival).wins, 1);
  EXPECT_EQ(standing(rival).owner, "iara");
}

TEST_F(LadderTest, ABotThatIsOfflineHasLeftOrHasNoTokenIsNotPaired) {
  const User leaver = bot_of(maria, "leaver");
  const User revoked = bot_of(maria, "revoked");
  ASSERT_TRUE(ask<void>(north.club.ladder, &Ladder::set_entered, robo, "race", true));
  ASSERT_TRUE(enter(leaver) && enter(leaver, "race", false) && enter(revoked));
  ASSERT_TRUE(ask<OwnedBot>(accounts, &BotAccounts::revoke_token, maria, "revoked"));
  wait(4s);
  EXPECT_EQ(count_tables(), 0);
  EXPECT_EQ(standing(robo).state, ClimberState::offline);
}

TEST_F(LadderTest, AHungBotLosesOnceAndRestsUntilItEntersAgain) {
  ASSERT_TRUE(enter(robo));
  next_game(robo);
  wait(ladder_turn + 10s);
  EXPECT_EQ(standing(robo).losses, 1);
  EXPECT_EQ(standing(robo).state, ClimberState::resting);
  EXPECT_EQ(count_tables(), 1);
  ASSERT_TRUE(enter(robo));
  next_game(robo);
}

TEST_F(LadderTest, NoBuiltInBotTakesALateTurnForABot) {
  ASSERT_TRUE(enter(robo, "bids"));
  const LadderGame game = next_game(robo, "bids");
  ASSERT_TRUE(north.act(game.id, robo.id, {0, 0, "3"}));
  wait(long_ladder_turn + 2s);
  EXPECT_EQ(standing(robo, "bids").losses, 1);
}

TEST_F(LadderTest, ATurnThatIsMissedAfterAnOutageCostsNothing) {
  ASSERT_TRUE(enter(robo));
  next_game(robo);
  attendance.clear();
  north.loop.time += 1h;
  south.loop.time += 1h;
  wait(ladder_turn + 3s);
  EXPECT_EQ(view().games.back().ending, Ending::cancelled);
  EXPECT_EQ(standing(robo).losses, 0);
}

TEST_F(LadderTest, AGameThatAnAdminStopsOrResetsCountsForNothing) {
  ASSERT_TRUE(enter(robo));
  const LadderStanding fresh = standing(robo);
  lose_a_game(robo);
  ASSERT_TRUE(ask<void>(north.club.moderation, &Moderation::stop_table, maria, next_game(robo).id));
  EXPECT_EQ(standing(robo).losses, 1);

  const LadderGame running = next_game(robo);
  ASSERT_TRUE(ask<LadderCharter>(north.club.ladder, &Ladder::reset, maria, "race"));
  resign(running.id, robo, seat_of(robo, running));
  EXPECT_EQ(standing(robo).rating, fresh.rating);
  EXPECT_EQ(standing(robo).losses, 0);
  EXPECT_THAT(view().games, IsEmpty());
}

TEST_F(LadderTest, APausedLadderStartsNoGameAndTheLogSaysWho) {
  amend({.paused = true});
  ASSERT_TRUE(enter(robo));
  wait(4s);
  EXPECT_EQ(count_tables(), 0);
  amend({.paused = false});
  next_game(robo);
  EXPECT_THAT(database->query("SELECT kind FROM deeds ORDER BY id").all<std::string>(),
              ElementsAre("ladder_pause", "ladder_resume"));
}

TEST_F(LadderTest, ALadderForAClassFollowsItsMembers) {
  database->execute("INSERT INTO classes (public_id, name, created_at) VALUES ('c', '5A', 0)");
  amend({.class_id = "c"});
  EXPECT_EQ(code_of(enter(robo)), "not_in_class");
  database->execute("INSERT INTO class_members SELECT key, ? FROM classes", maria.id);
  ASSERT_TRUE(enter(robo));
  lose_a_game(robo);
  EXPECT_FALSE(view().is_hidden_from(robo.id));
  EXPECT_TRUE(view().is_hidden_from(nobody));
  database->execute("DELETE FROM classes");
  wait(5s);
  EXPECT_EQ(count_tables(), 1);
  EXPECT_THAT(view().standings, IsEmpty());
  EXPECT_TRUE(view().is_hidden_from(robo.id));
  EXPECT_FALSE(view().is_hidden_from(maria.id));
}

TEST_F(LadderTest, TheBotOfAnOwnerWhoIsBannedOrDeletedMidwayLosesAndGoes) {
  ASSERT_TRUE(enter(robo));
  int wins = 0;
  for (const auto deed : {&People::ban, &People::remove}) {
    const User owner = sign_up("", "owner" + std::to_string(wins));
    const User rival = bot_of(owner, "rival" + std::to_string(wins));
    ASSERT_TRUE(enter(rival));
    database->execute("UPDATE rungs SET games_until_mark = 2");
    ASSERT_LT(seat_of(rival, next_game(robo)), 2);
    ASSERT_TRUE(ask<Person>(north.club.people, deed, maria, PersonKey(owner.nickname)));
    EXPECT_EQ(view().standings.size(), 1);
    EXPECT_EQ(standing(robo).wins, ++wins);
  }
}

TEST_F(LadderTest, AGameUsesTheLaddersShareAndStaysOutOfPeoplesWay) {
  Shares& shares = north.club.services.shares;
  shares.charge(shares.requester_of(robo.id), 2 * Shares::for_a_user);
  ASSERT_TRUE(enter(robo, "bids"));
  const LadderGame game = next_game(robo, "bids");
  EXPECT_THAT(lobby().running, IsEmpty());
  EXPECT_TRUE(north.act(game.id, robo.id, {0, 0, "3"}));
  resign(game.id, robo, 0);
  EXPECT_GT(database->query("SELECT bytes FROM ladder").one<double>(), ladder_share::bare_game);
  EXPECT_EQ(database->scalar("SELECT count(*) FROM tables WHERE mined = 0 OR explored = 0"), 0);
}

TEST_F(LadderTest, ABotInATournamentsGameIsLeftToIt) {
  const std::string id = host_tournament(maria, {maria, robo});
  direct(&Tournaments::start, id, maria.id);
  ASSERT_TRUE(enter(robo));
  wait(4s);
  EXPECT_THAT(view().games, IsEmpty());
  const auto sheet =
      ask<TournamentSheet>(north.club.tournaments, &Tournaments::look_with_owners, id);
  EXPECT_THAT(sheet.value().owners, ElementsAre(testing::Pair("robo", "maria")));
}

}  // namespace
}  // namespace tabuleiro::club
