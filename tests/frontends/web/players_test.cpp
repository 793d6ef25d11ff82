#include <boost/json/serialize.hpp>

#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

namespace json = boost::json;

class PlayersSiteTest : public SiteTest {
protected:
  static constexpr const char* password = "correct horse";
  static constexpr const char* casual_race = R"({"game": "race", "seats": ["me", "open"]})";
  static constexpr const char* rated_race =
      R"({"game": "race", "seats": ["me", "open"], "rated": true})";

  Answer call(const std::string& route, const http::TextMap& caller, const json::object& body) {
    return post("/api/v1/" + route, caller, serialize(body));
  }
  static http::TextMap session(const Answer& answer) {
    return {{"authorization", "Bearer " + answer.text("/token")}};
  }
  http::TextMap sign_up(const char* nickname, const http::TextMap& caller = {}) {
    return session(call("players", caller, {{"nickname", nickname}, {"password", password}}));
  }
  Answer log_in(const char* nickname, const char* typed, const http::TextMap& caller = {}) {
    return call("login", caller, {{"nickname", nickname}, {"password", typed}});
  }
  Answer claim(const std::string& token, const char* chosen) {
    return call("claim", {}, {{"invite", token}, {"password", chosen}});
  }

  void add_to_roster(const std::string& nickname, const std::string& name) {
    ASSERT_TRUE(server.loop.await<club::Player>(
        [&](const auto& reply) { server.club.roster.add(nickname, name, reply); }));
  }
  std::string invite(const std::string& nickname) {
    return server.loop
        .await<std::string>([&](const auto& reply) { server.club.roster.invite(nickname, reply); })
        .value();
  }

  /// A race that its second seat wins with one more move.
  std::string start(const http::TextMap& first, const http::TextMap& second, const char* body) {
    std::string table = create_table(first, body);
    post(table + "/join", second, "{}");
    post(table + "/actions", first, R"({"seat":0,"n":0,"action":"3"})");
    return table;
  }
  void win(const std::string& table, const http::TextMap& second) {
    EXPECT_EQ(post(table + "/actions", second, R"({"seat":1,"n":0,"action":"3"})").verdict(),
              "200");
  }

  std::string listed(const std::string& query) {
    const json::value items = get("/api/v1/players?" + query).at("/items");
    std::string nicknames;
    for (const json::value& player : items.as_array()) {
      nicknames += nicknames.empty() ? "" : " ";
      nicknames += player.at("nickname").as_string().c_str();
    }
    return nicknames;
  }
};

TEST_F(PlayersSiteTest, AGuestWhoSignsUpKeepsTheirGames) {
  const auto visitor = guest("Zé Luz");
  const auto rival = guest("Bia");
  win(start(rival, visitor, casual_race), visitor);
  const std::string unfinished = start(rival, visitor, casual_race);

  const auto player = sign_up("ze7", visitor);
  EXPECT_EQ(get("/api/v1/me", visitor).verdict(), "401 unauthorized");
  EXPECT_EQ(get("/api/v1/players/ze7").at("/tally/wins"), 1);
  EXPECT_EQ(get(unfinished).at("/seats/1/nickname"), "ze7");
  win(unfinished, player);
  json::value profile = get("/api/v1/players/ze7", player).at("");
  EXPECT_EQ(profile.at_pointer("/climb/race"), json::parse(R"({"beaten": null, "next": 1})"));
  profile.as_object().erase("climb");
  EXPECT_EQ(profile, json::parse(R"({
    "id": 0, "nickname": "ze7", "name": "ze", "tally": {"wins": 2, "losses": 0, "draws": 0},
    "online": false,
    "games": {"race": {"tally": {"wins": 2, "losses": 0, "draws": 0}, "rating": null,
                       "history": []}}})"));
}

TEST_F(PlayersSiteTest, ARefusedSignUpLeavesTheGuestAsTheyWere) {
  const auto ana = sign_up("ana");
  const auto visitor = guest("<b>Zé</b>");
  const std::vector<std::pair<json::object, std::string>> cases{
      {{{"nickname", "ana"}, {"password", password}}, "409 nickname_taken"},
      {{{"nickname", "zé"}, {"password", password}}, "400 bad_nickname"},
      {{{"nickname", "ze"}, {"password", "short"}}, "400 bad_password"},
      {{{"nickname", "ze"}, {"password", password}, {"name", "<b>Zé</b>"}}, "400 bad_name"},
      {{{"nickname", "ze"}, {"password", 12345678}}, "400 bad_request"}};
  for (const auto& [body, verdict] : cases) {
    EXPECT_EQ(call("players", visitor, body).verdict(), verdict) << body;
  }
  EXPECT_EQ(call("players", ana, cases[0].first).verdict(), "409 already_registered");
  EXPECT_EQ(get("/api/v1/me", visitor).at("/user"), json::parse(R"({"name": "<b>Zé</b>"})"));
  EXPECT_EQ(get("/api/v1/players/ze7", sign_up("ze7", visitor)).at("/name"), "ze");
}

TEST_F(PlayersSiteTest, LoggingOutEndsThatSessionAlone) {
  const auto phone = sign_up("ana");
  EXPECT_EQ(log_in("ana", "wrong horse").verdict(), "403 wrong_password");
  const Answer laptop = log_in("ana", password);
  EXPECT_TRUE(laptop.header("Set-Cookie").ends_with("HttpOnly; SameSite=Lax"));

  EXPECT_THAT(call("logout", session(laptop), {}).header("Set-Cookie"),
              testing::HasSubstr("Max-Age=0;"));
  EXPECT_EQ(get("/api/v1/me", session(laptop)).verdict(), "401 unauthorized");
  EXPECT_EQ(get("/api/v1/me", phone).at("/user/nickname"), "ana");
}

TEST_F(PlayersSiteTest, AGuestsGameGoesOnAfterTheyLogIn) {
  sign_up("ana");
  const auto visitor = guest("");
  const std::string table = start(guest("Bia"), visitor, casual_race);
  win(table, session(log_in("ana", password, visitor)));
  EXPECT_EQ(get("/api/v1/players/ana").at("/tally/wins"), 1);
}

TEST_F(PlayersSiteTest, APlayersGameStaysTheirsWhenAnotherLogsInAfterThem) {
  sign_up("ana");
  const auto bia = sign_up("bia");
  const std::string table = create_table(bia, casual_race);
  EXPECT_EQ(get(table, session(log_in("ana", password, bia))).at("/mine"), json::array());
}

TEST_F(PlayersSiteTest, ChangingThePasswordNeedsTheOldOneAndEndsOtherSessions) {
  const auto phone = sign_up("ana");
  const auto laptop = session(log_in("ana", password));
  const auto change = [&](const http::TextMap& caller, const char* old) {
    return call("me/password", caller, {{"password", old}, {"new_password", "battery staple"}});
  };
  EXPECT_EQ(change(guest("ana"), password).verdict(), "403 players_only");
  EXPECT_EQ(change(laptop, "wrong horse").verdict(), "403 wrong_password");
  EXPECT_EQ(get("/api/v1/me", session(change(laptop, password))).at("/user/nickname"), "ana");
  EXPECT_EQ(get("/api/v1/me", phone).verdict(), "401 unauthorized");
  EXPECT_EQ(log_in("ana", password).verdict(), "403 wrong_password");
  EXPECT_EQ(log_in("ana", "battery staple").verdict(), "200");
}

TEST_F(PlayersSiteTest, ADeletedAccountLeavesItsOpponentsHistoryWithoutItsName) {
  const auto ana = sign_up("AnaMarker");
  const auto bia = sign_up("bia");
  const std::string table = start(ana, bia, rated_race);
  win(table, bia);
  EXPECT_EQ(call("me/delete", ana, {{"password", "wrong horse"}}).verdict(), "403 wrong_password");
  EXPECT_EQ(call("me/delete", ana, {{"password", password}}).verdict(), "200");

  EXPECT_EQ(get("/api/v1/me", ana).verdict(), "401 unauthorized");
  EXPECT_EQ(get("/api/v1/players/AnaMarker").verdict(), "404 not_found");
  EXPECT_EQ(get(table).at("/log"), json::parse(R"(["3", "3"])"));
  EXPECT_EQ(get(table).response.body.find("Marker"), std::string::npos);
  const Answer games = get("/api/v1/players/bia/games");
  EXPECT_EQ(games.at("/items/0/opponents"), json::parse(R"([{"kind": "person", "name": ""}])"));
  EXPECT_EQ(games.at("/items/0/rating_change"), 162);
}

TEST_F(PlayersSiteTest, OnlyAnInviteClaimsAConsolePlayerAndOnlyOnce) {
  add_to_roster("iara", "Iara Monte");
  EXPECT_EQ(log_in("iara", "").verdict(), "403 wrong_password");
  EXPECT_EQ(call("players", {}, {{"nickname", "iara"}, {"password", password}}).verdict(),
            "409 nickname_taken");
  EXPECT_EQ(claim("", password).verdict(), "403 bad_invite");

  const std::string token = invite("iara");
  EXPECT_EQ(call("claim/check", {}, {{"invite", token}}).at("/user/nickname"), "iara");
  EXPECT_EQ(claim(token, "short").verdict(), "400 bad_password");
  EXPECT_EQ(claim(token, password).at("/user/nickname"), "iara");
  EXPECT_EQ(claim(token, "battery staple").verdict(), "403 bad_invite");
  EXPECT_EQ(log_in("iara", password).verdict(), "200");
}

TEST_F(PlayersSiteTest, TheLatestInviteResetsAPasswordUntilItExpires) {
  const auto old_session = sign_up("ana");
  const std::string expired = invite("ana");
  server.loop.time += club::Roster::invite_lifetime;
  EXPECT_EQ(claim(expired, "battery staple").verdict(), "403 bad_invite");
  const std::string replaced = invite("ana");
  const std::string latest = invite("ana");
  EXPECT_EQ(claim(replaced, "battery staple").verdict(), "403 bad_invite");
  EXPECT_EQ(claim(latest, "battery staple").verdict(), "200");
  EXPECT_EQ(get("/api/v1/me", old_session).verdict(), "401 unauthorized");
  EXPECT_EQ(log_in("ana", password).verdict(), "403 wrong_password");
}

TEST_F(PlayersSiteTest, TheStoreHoldsNoPasswordAndNoInvite) {
  sign_up("ana");
  const std::string token = invite("ana");
  const std::string stored = all_that_is_stored(folder.path());
  EXPECT_NE(stored.find("$argon2id$"), std::string::npos);
  EXPECT_EQ(stored.find(password), std::string::npos);
  EXPECT_EQ(stored.find(token), std::string::npos);
}

TEST_F(PlayersSiteTest, ARatedGameTakesTwoDifferentPlayers) {
  const auto ana = sign_up("ana");
  const auto rate = [&](const http::TextMap& caller, const json::array& seats,
                        const json::value& rated) {
    const char* game = seats.size() == 2 ? "race" : "relay";
    return call("tables", caller, {{"game", game}, {"seats", seats}, {"rated", rated}}).verdict();
  };
  EXPECT_EQ(rate(guest("ana"), {"me", "open"}, true), "403 players_only");
  EXPECT_EQ(rate(ana, {"me", "me"}, true), "400 bad_request");
  EXPECT_EQ(rate(ana, {"me", "bot:1"}, true), "400 bad_request");
  EXPECT_EQ(rate(ana, {"me", "open", "me"}, true), "400 bad_request");
  EXPECT_EQ(rate(ana, {"me", "bot:1", "bot:1"}, true), "400 bad_request");
  EXPECT_EQ(rate(ana, {"me", "bot:1", "open"}, true), "200");
  EXPECT_EQ(rate(ana, {"me", "open"}, "yes"), "400 bad_request");
  EXPECT_EQ(rate(ana, {"me", "me"}, false), "200");

  const std::string table = create_table(ana, rated_race);
  EXPECT_EQ(post(table + "/join", guest("bia"), "{}").verdict(), "403 players_only");
  EXPECT_EQ(post(table + "/join", ana, "{}").at("/status"), "waiting");
  const Answer joined = post(table + "/join", sign_up("bia"), R"({"name": "ana"})");
  EXPECT_EQ(joined.at("/rated"), true);
  EXPECT_EQ(joined.at("/seats/1/nickname"), "bia");
}

TEST_F(PlayersSiteTest, ATableTellsWhatItsOwnGameDidToTheRatings) {
  const auto ana = sign_up("ana");
  const auto bia = sign_up("bia");
  const json::value nothing = json::parse(R"({"changes": [], "too_short": false})");
  const std::string table = start(ana, bia, rated_race);
  EXPECT_EQ(get(table + "/ratings").at(""), nothing);
  win(table, bia);
  win(start(bia, ana, rated_race), ana);
  EXPECT_EQ(get(table + "/ratings").at(""), json::parse(R"({"too_short": false, "changes": [
    {"seat": 0, "rating": 1338, "change": -162}, {"seat": 1, "rating": 1662, "change": 162}]})"));

  call("me/delete", ana, {{"password", password}});
  EXPECT_EQ(get(table + "/ratings").at("/changes"),
            json::parse(R"([{"seat": 1, "rating": 1662, "change": 162}])"));
  call("me/delete", bia, {{"password", password}});
  EXPECT_EQ(get(table + "/ratings").at(""), nothing);
}

TEST_F(PlayersSiteTest, ATableTellsWhenItsRatedGameWasTooShortToCount) {
  const auto ana = sign_up("ana");
  const auto bia = sign_up("bia");
  for (const char* terms : {rated_race, casual_race}) {
    const std::string table = start(ana, bia, terms);
    post(table + "/resign", bia, R"({"seat": 1})");
    EXPECT_EQ(get(table + "/ratings").at("/changes"), json::array());
    EXPECT_EQ(get(table + "/ratings").at("/too_short"), terms == rated_race);
  }
}

TEST_F(PlayersSiteTest, EqualRatingsShareAPlaceAcrossPagesAndOtherListsHaveNone) {
  constexpr int pairs = 14;
  for (int pair = 0; pair < pairs; ++pair) {
    const auto loser = sign_up(("loser" + std::to_string(pair)).c_str());
    const auto winner = sign_up(("winner" + std::to_string(pair)).c_str());
    win(start(loser, winner, rated_race), winner);
  }
  sign_up("idle");
  const auto places = [&](const std::string& query) {
    std::vector<std::int64_t> found;
    const json::value items = get("/api/v1/players?" + query).at("/items");
    for (const json::value& player : items.as_array()) {
      const json::value* place = player.as_object().if_contains("place");
      found.push_back(place == nullptr ? 0 : place->as_int64());
    }
    return found;
  };
  std::vector<std::int64_t> first_page(pairs, 1);
  first_page.resize(25, pairs + 1);
  for (const std::string ranking : {"sort=rating", "sort=rating&game=race"}) {
    EXPECT_EQ(places(ranking), first_page);
    EXPECT_THAT(places(ranking + "&page=2"), testing::ElementsAre(15, 15, 15, 0));
    EXPECT_THAT(places(ranking + "&search=loser9"), testing::ElementsAre(0));
  }
  EXPECT_THAT(places("sort=id&page=2"), testing::ElementsAre(0, 0, 0, 0));
}

TEST_F(PlayersSiteTest, AProfileListsFinishedGamesOnlyLatestFirstInPages) {
  const auto ana = sign_up("ana");
  const auto rival = guest("Bia");
  std::string latest;
  for (int game = 0; game < 11; ++game) {
    latest = start(rival, ana, casual_race);
    win(latest, ana);
  }
  create_table(ana, casual_race);
  start(rival, ana, casual_race);

  const Answer first = get("/api/v1/players/ana/games");
  EXPECT_EQ(first.at("/total"), 11);
  EXPECT_EQ(first.at("/pages"), 2);
  EXPECT_EQ("/api/v1/tables/" + first.text("/items/0/table"), latest);
  EXPECT_EQ(get("/api/v1/players/ana/games?page=2").at("/items").as_array().size(), 1U);
}

TEST_F(PlayersSiteTest, PlayersAreSortedAndSearchedRegardlessOfCaseAndAccents) {
  add_to_roster("Zed", "Érica João");
  add_to_roster("joao7", "Fábio");
  const auto dora = sign_up("dora");
  const auto gil = sign_up("Gil");
  win(start(dora, gil, rated_race), gil);

  EXPECT_EQ(listed(""), "Zed joao7 dora Gil");
  EXPECT_EQ(listed("sort=name"), "dora Gil joao7 Zed");
  EXPECT_EQ(listed("sort=nickname"), "dora Gil joao7 Zed");
  EXPECT_EQ(listed("sort=rating"), "Gil dora Zed joao7");
  EXPECT_EQ(listed("sort=rating&game=race"), "Gil dora Zed joao7");
  EXPECT_EQ(listed("sort=rating&game=bids"), "Zed joao7 dora Gil");
  EXPECT_EQ(listed("search=JO%C3%83O"), "joao7");
  EXPECT_EQ(listed("search=erica%20j"), "");
  EXPECT_EQ(listed("search=%25"), "");
  EXPECT_EQ(listed("page=2147483647"), "");
  EXPECT_EQ(get("/api/v1/players?search=gil&game=race").at("/items/0"), json::parse(R"({
    "id": 3, "nickname": "Gil", "name": "Gil", "tally": {"wins": 1, "losses": 0, "draws": 0},
    "online": false, "rating": {"value": 1662, "deviation": 290, "provisional": true}})"));
}

TEST_F(PlayersSiteTest, AFullNameIsShownOnlyToItsPlayerAndToABotsOwner) {
  const auto iara = session(
      call("players", {}, {{"nickname", "iara"}, {"password", password}, {"name", "Iara Monte"}}));
  const auto bot = session(call("me/bots", iara, {{"nickname", "robo"}, {"name", "Monte Junior"}}));
  const auto names_for = [&](const http::TextMap& viewer) {
    const Answer list = get("/api/v1/players", viewer);
    EXPECT_EQ(get("/api/v1/players/iara", viewer).at("/name"), list.at("/items/0/name"));
    EXPECT_EQ(get("/api/v1/players/robo", viewer).at("/name"), list.at("/items/1/name"));
    EXPECT_EQ(get("/api/v1/players?search=monte", viewer).at("/total"), 0);
    return list.text("/items/0/name") + ", " + list.text("/items/1/name");
  };
  EXPECT_EQ(names_for(iara), "Iara Monte, Monte Junior");
  EXPECT_EQ(names_for(bot), "iara, Monte Junior");
  EXPECT_EQ(names_for({}), "iara, robo");
  EXPECT_EQ(names_for(guest("iara")), "iara, robo");
  EXPECT_EQ(names_for(sign_up("bia")), "iara, robo");
  call("logout", iara, {});
  EXPECT_EQ(names_for(iara), "iara, robo");
}

TEST_F(PlayersSiteTest, BotAccountsAreRankedApartFromPeople) {
  const auto ana = sign_up("ana");
  const auto bia = sign_up("bia");
  call("me/bots", ana, {{"nickname", "idle"}});
  const auto bot = session(call("me/bots", ana, {{"nickname", "robo"}}));
  win(start(bia, bot, rated_race), bot);
  for (const std::string ranking : {"sort=rating", "sort=rating&game=race"}) {
    EXPECT_EQ(listed(ranking), "bia ana");
    EXPECT_EQ(listed(ranking + "&kind=bots"), "robo idle");
    EXPECT_EQ(listed(ranking + "&kind=all"), "robo bia ana idle");
    EXPECT_EQ(get("/api/v1/players?" + ranking).at("/total"), 2);
    EXPECT_EQ(get("/api/v1/players?" + ranking).at("/items/0/place"), 1);
    EXPECT_EQ(get("/api/v1/players?kind=all&" + ranking).at("/items/1/place"), 2);
    EXPECT_EQ(get("/api/v1/players?search=b&" + ranking).at("/total"), 1);
  }
  EXPECT_EQ(listed(""), "ana bia idle robo");
  EXPECT_EQ(listed("kind=bots&sort=nickname"), "idle robo");
}

TEST_F(PlayersSiteTest, ANewNicknameMustDifferInMoreThanCase) {
  const auto prof = sign_up("prof");
  const json::object alike{{"nickname", "Prof"}, {"password", password}};
  EXPECT_EQ(call("players", {}, alike).verdict(), "409 nickname_taken");
  EXPECT_EQ(call("me/bots", prof, alike).verdict(), "409 nickname_taken");
}

TEST_F(PlayersSiteTest, ALoginTakesTheExactNicknameOrElseTheOnlyOneLikeIt) {
  sign_up("prof");
  EXPECT_EQ(log_in(" Prof ", password).at("/user/nickname"), "prof");
  EXPECT_EQ(log_in("próf", password).verdict(), "403 wrong_password");

  add_to_roster("Prof", "Outra Pessoa");
  claim(invite("Prof"), password);
  EXPECT_EQ(log_in("Prof ", password).at("/user/nickname"), "Prof");
  EXPECT_EQ(log_in("prof", password).at("/user/nickname"), "prof");
  EXPECT_EQ(log_in("PROF", password).verdict(), "403 wrong_password");
}

TEST_F(PlayersSiteTest, ABadPlayerQueryIsRefused) {
  for (const std::string query :
       {"page=0", "page=x", "page=99999999999", "sort=age", "kind=cats", "search=%FF"}) {
    EXPECT_EQ(get("/api/v1/players?" + query).verdict(), "400 bad_request") << query;
  }
  EXPECT_EQ(get("/api/v1/players?search=" + std::string(481, 'a')).verdict(), "400 bad_request");
  EXPECT_EQ(get("/api/v1/players?game=go").verdict(), "400 unknown_game");
  EXPECT_EQ(get("/api/v1/players/nobody/games").verdict(), "404 not_found");
}

}  // namespace
}  // namespace tabuleiro
