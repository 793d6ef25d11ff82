#include "club/accounts/bot_accounts.hpp"

#include "runtime/secrets.hpp"
#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

/// Its players have tokens and no passwords, which are slow to hash.
class BotAccountsTest : public SiteTest {
protected:
  static http::TextMap bearer(const std::string& token) {
    return {{"authorization", "Bearer " + token}};
  }

  template <class T, class... Arguments>
  Result<T> ask_roster(auto member, const Arguments&... arguments) {
    return server.loop.await<T>(
        [&](const auto& reply) { (server.club.roster.*member)(arguments..., reply); });
  }

  http::TextMap person(const std::string& nickname) {
    const UserId user = ask_roster<club::Player>(&club::Roster::add, nickname, "Pessoa")->user_id;
    const auto add_token = [&](club::Store& store) {
      store.users().add_token(user, hash_token(nickname), {});
      return Result<>{};
    };
    EXPECT_TRUE(server.loop.await<void>(
        [&](const auto& reply) { server.club.services.writer.run<void>(add_token, reply); }));
    return bearer(nickname);
  }

  Answer create_bot(const http::TextMap& caller, const std::string& nickname) {
    return post("/api/v1/me/bots", caller, R"({"nickname": ")" + nickname + "\"}");
  }
  Answer manage(const http::TextMap& caller, const std::string& route) {
    return post("/api/v1/me/bots/" + route, caller, "{}");
  }

  /// A rated race in which the bot, in the second seat, wins with its first move.
  std::string race_against(const http::TextMap& rival) {
    std::string table =
        create_table(rival, R"({"game": "race", "seats": ["me", "open"], "rated": true})");
    EXPECT_EQ(post(table + "/join", bot, "{}").verdict(), "200");
    post(table + "/actions", rival, R"({"seat": 0, "n": 0, "action": "3"})");
    return table;
  }
  Answer finish_race(const std::string& table, const http::TextMap& caller) {
    return post(table + "/actions", caller, R"({"seat": 1, "n": 0, "action": "3"})");
  }

  http::TextMap owner = person("iara");
  Answer made = create_bot(owner, "robo7");
  http::TextMap bot = bearer(made.text("/token"));
};

TEST_F(BotAccountsTest, AGameBetweenAccountsOfOneOwnerIsNotRated) {
  const http::TextMap sibling = bearer(create_bot(owner, "robo8").text("/token"));
  for (const http::TextMap& rival : {owner, sibling}) {
    EXPECT_EQ(finish_race(race_against(rival), bot).at("/rated"), false);
  }
  const std::string seek = R"({"game": "race", "rated": true})";
  post("/api/v1/seeks", owner, seek);
  EXPECT_EQ(get("/api/v1/tables/" + post("/api/v1/seeks", bot, seek).text("/table")).at("/rated"),
            false);
  EXPECT_EQ(get("/api/v1/players/robo7").at("/games/race/rating"), nullptr);

  EXPECT_EQ(finish_race(race_against(person("bento")), bot).at("/rated"), true);
  EXPECT_EQ(get("/api/v1/players/robo7").at("/games/race/rating/value"), 1662);
}

TEST_F(BotAccountsTest, TheTokenIsShownOnceAndStoredOnlyAsAHash) {
  EXPECT_EQ(made.header("Set-Cookie"), "");
  const Answer listed = get("/api/v1/me/bots", owner);
  EXPECT_EQ(listed.at("/bots/0"), made.at("/bot"));
  EXPECT_EQ(listed.text("/bots/0/name"), "robo");
  EXPECT_THAT(listed.response.body, testing::Not(testing::HasSubstr(made.text("/token"))));

  const std::string stored = all_that_is_stored(folder.path());
  EXPECT_NE(stored.find(hash_token(made.text("/token"))), std::string::npos);
  EXPECT_EQ(stored.find(made.text("/token")), std::string::npos);
}

TEST_F(BotAccountsTest, ABotHasFiguresAndRatingsAndIsMarkedWhereverItShows) {
  const std::string table = race_against(person("bento"));
  EXPECT_EQ(finish_race(table, bot).at("/seats/1/bot_account"), true);
  EXPECT_EQ(get("/api/v1/me", bot).at("/user/bot_account"), true);
  EXPECT_EQ(get("/api/v1/players").at("/items/1/bot_account"), true);
  EXPECT_EQ(get("/api/v1/players/bento/games").at("/items/0/opponents/0/bot_account"), true);

  const Answer profile = get("/api/v1/players/robo7");
  EXPECT_EQ(profile.at("/bot_account"), true);
  EXPECT_EQ(profile.text("/owner"), "iara");
  EXPECT_EQ(profile.at("/tally/wins"), 1);
  EXPECT_EQ(profile.at("/games/race/rating/value"), 1662);
  EXPECT_FALSE(get("/api/v1/players/iara").at("").as_object().contains("bot_account"));
}

TEST_F(BotAccountsTest, ARenewedOrRevokedTokenStopsWorkingAndTheBotKeepsItsSeat) {
  const std::string table = race_against(person("bento"));
  const auto second = bearer(manage(owner, "robo7/token").text("/token"));
  EXPECT_EQ(finish_race(table, bot).verdict(), "401 unauthorized");

  EXPECT_EQ(manage(owner, "robo7/revoke").at("/bot/token_created_at"), nullptr);
  EXPECT_EQ(finish_race(table, second).verdict(), "401 unauthorized");

  const auto third = bearer(manage(owner, "robo7/token").text("/token"));
  EXPECT_EQ(finish_race(table, third).text("/status"), "over");
}

TEST_F(BotAccountsTest, OnlyItsOwnerManagesABot) {
  const auto stranger = person("bento");
  const auto visitor = guest("Bia");
  for (const char* route : {"robo7/token", "robo7/revoke", "robo7/delete", "iara/token"}) {
    EXPECT_EQ(manage(stranger, route).verdict(), "404 not_found") << route;
    EXPECT_EQ(manage(visitor, route).verdict(), "403 players_only") << route;
    EXPECT_EQ(manage(bot, route).verdict(), "403 people_only") << route;
    EXPECT_EQ(manage({}, route).verdict(), "401 unauthorized") << route;
  }
  EXPECT_EQ(manage(owner, "iara/delete").verdict(), "404 not_found");
  EXPECT_EQ(get("/api/v1/me", bot).text("/user/nickname"), "robo7");
}

TEST_F(BotAccountsTest, ABotManagesNoAccountAndGetsNoPassword) {
  const std::string body =
      R"({"nickname": "other", "password": "long enough", "new_password": "long enough"})";
  for (const std::string route : {"me/bots", "me/password", "me/delete", "logout", "players"}) {
    EXPECT_EQ(post("/api/v1/" + route, bot, body).verdict(), "403 people_only") << route;
  }
  EXPECT_EQ(get("/api/v1/me/bots", bot).verdict(), "403 people_only");
  EXPECT_EQ(code_of(ask_roster<std::string>(&club::Roster::invite, "robo7")), "not_found");
  EXPECT_EQ(get("/api/v1/me", bot).text("/user/nickname"), "robo7");
}

TEST_F(BotAccountsTest, NicknamesFollowTheRostersRulesAndTheirNumberIsLimited) {
  EXPECT_EQ(create_bot(owner, "iara").verdict(), "409 nickname_taken");
  EXPECT_EQ(create_bot(owner, "<b>").verdict(), "400 bad_nickname");
  for (int count = 1; count < club::BotAccounts::most_an_owner; ++count) {
    ASSERT_EQ(create_bot(owner, std::to_string(count)).verdict(), "200");
  }
  EXPECT_EQ(create_bot(owner, "extra").verdict(), "409 too_many_bots");
  EXPECT_EQ(manage(owner, "robo7/delete").verdict(), "200");
  EXPECT_EQ(create_bot(owner, "extra").verdict(), "200");
}

TEST_F(BotAccountsTest, BotsGoWithTheirOwnerAndForfeitTheirGames) {
  const std::string table = race_against(person("bento"));
  ASSERT_TRUE(ask_roster<void>(&club::Roster::remove, "iara"));

  EXPECT_EQ(get("/api/v1/me", bot).verdict(), "401 unauthorized");
  EXPECT_EQ(get("/api/v1/players/robo7").verdict(), "404 not_found");
  EXPECT_EQ(get(table).text("/ending"), "walkover");
  EXPECT_EQ(get("/api/v1/players/bento").at("/tally/wins"), 1);
}

// The console and save.csv know the roster through these calls.
TEST_F(BotAccountsTest, TheRosterShowsOnlyPeopleButKeepsABotsNicknameAndRemovesIt) {
  EXPECT_EQ(ask_roster<std::vector<club::Player>>(&club::Roster::list)->size(), 1);
  EXPECT_EQ(
      ask_roster<std::vector<club::Player>>(&club::Roster::list_with_bot_accounts)->back().owner,
      "iara");
  EXPECT_EQ(code_of(ask_roster<club::Player>(&club::Roster::find, "robo7")), "not_found");
  EXPECT_EQ(code_of(ask_roster<club::Player>(&club::Roster::find_by_name, "robo")), "not_found");
  EXPECT_EQ(code_of(ask_roster<club::Player>(&club::Roster::add, "robo7", "Outro")),
            "nickname_taken");

  EXPECT_TRUE(ask_roster<void>(&club::Roster::remove, "robo7"));
  EXPECT_TRUE(get("/api/v1/me/bots", owner).at("/bots").as_array().empty());
}

}  // namespace
}  // namespace tabuleiro
