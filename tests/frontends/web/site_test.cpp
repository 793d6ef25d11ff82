#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

using testing::HasSubstr;

constexpr const char* open_race = R"({"game": "race", "seats": ["me", "open"]})";

TEST_F(SiteTest, AWholeGameIsPlayedThroughTheRoutes) {
  const auto ana = guest("Ana");
  const auto bia = guest("Bia");
  const std::string table = create_table(ana, open_race);
  EXPECT_EQ(get(table).at("/status"), "waiting");
  EXPECT_EQ(post(table + "/join", bia, "{}").at("/mine/0/seat"), 1);
  EXPECT_EQ(post(table + "/actions", ana, R"({"seat":0,"n":0,"action":"3"})").verdict(), "200");

  boost::json::object expected = boost::json::parse(R"({
    "game": "race", "options": {"track": "grass"}, "status": "playing", "revision": 2,
    "rated": false,
    "seats": [{"kind": "person", "name": "Ana"}, {"kind": "person", "name": "Bia"}],
    "to_act": [1], "mine": [{"seat": 1, "n": 0, "legal": ["1", "2", "3"], "may_offer": ["draw"]}],
    "log": ["3"], "log_seats": [0], "view": 3, "outcome": null, "ending": null, "seed": null,
    "clock": null, "time": null, "listed": false, "spectators": true, "invite_only": false,
    "host": 0, "chat": {"on": true, "may_read": true, "may_write": true, "may_switch": false},
    "offers": [], "notice": null, "rematch": null, "tournament": null, "imported": false,
    "stand_ins": [], "may_stop": false, "stopped": false,
    "opening": "usual", "opening_length": 0, "start": ""})")
                                     .as_object();
  expected["id"] = table.substr(table.rfind('/') + 1);
  EXPECT_EQ(get(table, bia).at(""), expected);

  const Answer end = post(table + "/actions", bia, R"({"seat":1,"n":0,"action":"3"})");
  EXPECT_EQ(end.at("/outcome"), boost::json::parse(R"({"winners": [1]})"));
  EXPECT_EQ(end.at("/ending"), "rules");
  EXPECT_EQ(end.text("/seed").size(), 64U);
}

TEST_F(SiteTest, ABadActionIsRefusedAndChangesNothing) {
  const auto ana = guest("Ana");
  const std::string table = create_table(ana, R"({"game": "race", "seats": ["me", "me"]})");
  const std::string before = get(table, ana).response.body;
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"seat":1,"n":0,"action":"1"})", "409 not_your_turn"},
      {R"({"seat":0,"n":4,"action":"1"})", "409 wrong_number"},
      {R"({"seat":0,"n":0,"action":"0"})", "422 illegal_action"},
      {R"({"seat":0,"n":0,"action":"z"})", "400 bad_notation"},
      {R"({"seat":0,"n":0,"action":1})", "400 bad_request"},
      {R"({"seat":0.5,"n":0,"action":"1"})", "400 bad_request"},
      {R"({"seat":4294967296,"n":0,"action":"1"})", "400 bad_request"},
      {R"({"seat":1e300,"n":0,"action":"1"})", "400 bad_request"},
      {R"({"seat":0,"action":"1"})", "400 bad_request"},
      {R"({"seat":0,"n":0,"action":"1")", "400 bad_request"},
      {R"({"seat":0,"n":0,"action":"1","x":[[[[[[[[[]]]]]]]]]})", "400 bad_request"},
      {"[]", "400 bad_request"},
      {"{\"seat\":0,\"n\":0,\"action\":\"\xff\"}", "400 bad_request"}};
  for (const auto& [body, verdict] : cases) {
    EXPECT_EQ(post(table + "/actions", ana, body).verdict(), verdict) << body;
  }
  EXPECT_EQ(get(table, ana).response.body, before);
}

TEST_F(SiteTest, OnlyOneSeatAtASharedScreenGetsTheCallersName) {
  const auto ana = guest("Ana");
  const auto names_after = [&](const std::string& names) {
    const std::string body = R"({"game": "race", "seats": ["me", "me"], "names": )" + names + "}";
    const Answer table = post("/api/v1/tables", ana, body);
    return table.text("/seats/0/name") + "," + table.text("/seats/1/name");
  };
  EXPECT_EQ(names_after(R"(["", ""])"), "Ana,");
  EXPECT_EQ(names_after(R"(["", "Bia"])"), "Ana,Bia");
  EXPECT_EQ(names_after(R"(["", "Ana"])"), ",Ana");
  EXPECT_EQ(names_after(R"(["Aninha", ""])"), "Aninha,");
}

TEST_F(SiteTest, ABadTableRequestNamesItsCause) {
  const auto ana = guest("Ana");
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"seats": ["me", "me"]})", "lacks \"game\""},
      {R"({"game": "go", "seats": ["me", "me"]})", "the games are race, relay, bids"},
      {R"({"game": "race", "seats": "me"})", "\"seats\" must be a list of strings"},
      {R"({"game": "race", "seats": ["me"]})", "race has 2 seats, not 1"},
      {R"({"game": "race", "seats": ["me", "bot:-1"]})", "me, open or bot:LEVEL"},
      {R"({"game": "race", "seats": ["me", "bot:11"]})", "from 0 to 10"},
      {R"({"game": "race", "seats": ["me", "me"], "names": ["a"]})", "one name for each seat"},
      {R"({"game": "race", "seats": ["me", "me"], "options": {"track": "ice"}})", "grass, sand"}};
  for (const auto& [body, cause] : cases) {
    EXPECT_THAT(post("/api/v1/tables", ana, body).text("/error/message"), HasSubstr(cause));
  }
}

TEST_F(SiteTest, OnlyASeatsHolderActsOrResignsForIt) {
  const auto ana = guest("Ana");
  const std::string table = create_table(ana, R"({"game": "race", "seats": ["me", "bot:1"]})");
  const std::string body = R"({"seat":0,"n":0,"action":"1"})";
  for (const std::string& route : {table + "/actions", table + "/resign"}) {
    EXPECT_EQ(post(route, guest("Ana"), body).verdict(), "403 not_your_seat");
    EXPECT_EQ(post(route, {}, body).verdict(), "401 unauthorized");
    EXPECT_EQ(post(route, {{"authorization", "Bearer x"}}, body).verdict(), "401 unauthorized");
  }
  EXPECT_EQ(post(table + "/resign", ana, body).at("/ending"), "resignation");
}

TEST_F(SiteTest, ABrowserIsKnownByACookieThatScriptsCannotRead) {
  const std::string cookie = post("/api/v1/guests", {}, R"({"name": " Zé "})").header("Set-Cookie");
  EXPECT_THAT(cookie, testing::EndsWith("HttpOnly; SameSite=Lax"));
  const std::string pair = cookie.substr(0, cookie.find(';'));
  EXPECT_EQ(get("/api/v1/me", {{"cookie", "a=b; " + pair + "; c=d"}}).at("/user/name"), "Zé");
  EXPECT_EQ(get("/api/v1/me", {{"cookie", pair + "stale"}}).at("/user"), nullptr);
}

TEST_F(SiteTest, TheStoreHoldsNoToken) {
  const std::string token = post("/api/v1/guests", {}, R"({"name": "Marker"})").text("/token");
  const std::string stored = all_that_is_stored(folder.path());
  EXPECT_NE(stored.find("Marker"), std::string::npos);
  EXPECT_EQ(stored.find(token), std::string::npos);
}

TEST_F(SiteTest, AnotherSiteMayNeitherChangeNorWatch) {
  const std::string live = create_table(guest("Ana"), open_race) + "/live";
  for (const char* origin :
       {"http://evil.test", "http://club.test:81", "null", "", "http://club.test:8080.evil.test",
        "http://club.test:8080@evil.test"}) {
    const http::TextMap headers{{"host", "club.test:8080"}, {"origin", origin}};
    EXPECT_EQ(post("/api/v1/guests", headers, "").verdict(), "403 bad_origin") << origin;
    EXPECT_EQ(send({"GET", live, headers, "", "", true}).verdict(), "403 bad_origin") << origin;
  }
  const http::TextMap own{{"host", "club.test:8080"}, {"origin", "http://club.test:8080"}};
  EXPECT_TRUE(send({"GET", live, own, "", "", true}).response.feed);
}

TEST_F(SiteTest, AnInviteUsesAnAddressThatAFriendCanReach) {
  const std::string table = create_table(guest("Ana"), open_race);
  const std::string page = "/t" + table.substr(table.rfind('/'));
  const auto invite = [&](const char* host) { return get(table + "/invite", {{"host", host}}); };
  EXPECT_EQ(invite("localhost:8080").at("/local_only"), true);
  EXPECT_EQ(invite("[::1]:8080").at("/local_only"), true);
  EXPECT_EQ(invite("club.test").at("/local_only"), false);

  site = web::make_site(server.club, {assets, "http://lan.test:8080"});
  EXPECT_EQ(invite("127.0.0.1:8080").text("/url"), "http://lan.test:8080" + page);
  EXPECT_EQ(invite("club.test").text("/url"), "http://club.test" + page);
  EXPECT_THAT(invite("club.test").text("/qr/0"), testing::StartsWith("11111110"));
  EXPECT_EQ(invite("a b").verdict(), "400 bad_request");
}

TEST_F(SiteTest, ThePageAnswersItsOwnPathsButNotTheApis) {
  EXPECT_EQ(get("/").response.body, "<html>");
  EXPECT_EQ(get("/t/abc?x=1").response.body, "<html>");
  EXPECT_EQ(get("/assets/app.js").response.content_type, "text/javascript; charset=utf-8");
  EXPECT_EQ(get("/../tabuleiro.db").verdict(), "404 not_found");
  EXPECT_EQ(get("/api/v1/nothing").verdict(), "404 not_found");
  EXPECT_EQ(get("/api/v1/tables/nothing").verdict(), "404 not_found");
  EXPECT_EQ(get("/%zz").verdict(), "400 bad_request");
  EXPECT_EQ(get("/api/v1/guests").header("Allow"), "POST");
}

TEST_F(SiteTest, AnAssetIsCompressedAsTheCallerPrefers) {
  const std::pair<const char*, std::string> cases[] = {
      {"", ""},
      {"gzip, deflate", "gzip"},
      {"gzip, deflate, br, zstd", "br"},
      {"GZip ; Q=0.5", "gzip"},
      {"br;q=0.45,gzip;q=0.5", "gzip"},
      {"br;q=0, *", "gzip"},
      {"*;q=0.001", "br"},
      {"gzip;q=0.000, br;q=0", ""},
      {"gzip;q=0.5, identity", ""},
      {"identity;q=0", ""},
      {"gzipped, brotli", ""},
      {"gzip;q=much, br;q=, ,;", ""},
  };
  for (const auto& [accepted, coding] : cases) {
    const auto reply = get("/assets/app.js", {{"accept-encoding", accepted}});
    EXPECT_EQ(reply.header("Content-Encoding"), coding) << accepted;
    EXPECT_EQ(reply.response.body, coding.empty() ? "run()" : coding) << accepted;
    EXPECT_EQ(reply.header("Vary"), "Accept-Encoding");
  }
  EXPECT_EQ(get("/", {{"accept-encoding", "gzip, br"}}).response.body, "<html>");
}

TEST_F(SiteTest, OnlyWhatIsNamedByItsContentIsCachedForGood) {
  EXPECT_THAT(get("/assets/app.js").header("Cache-Control"), testing::EndsWith("immutable"));
  EXPECT_EQ(get("/").header("Cache-Control"), "no-cache");
  EXPECT_EQ(get("/assets/page").header("Cache-Control"), "no-cache");
  EXPECT_EQ(get("/assets/gone.js").header("Cache-Control"), "no-store");
}

TEST_F(SiteTest, EachFormOfAnAssetHasATagOfItsOwn) {
  const std::string tag = get("/assets/app.js", {{"accept-encoding", "gzip"}}).header("ETag");
  const auto again = get("/assets/app.js", {{"accept-encoding", "gzip"}, {"if-none-match", tag}});
  EXPECT_EQ(again.verdict(), "304");
  EXPECT_EQ(again.header("Vary"), "Accept-Encoding");
  EXPECT_EQ(get("/assets/app.js", {{"if-none-match", tag}}).response.body, "run()");
}

}  // namespace
}  // namespace tabuleiro
