#include <fmt/format.h>

#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

using testing::HasSubstr;
using testing::Not;

class TournamentTermsTest : public SiteTest {
protected:
  /// `fields` are added to those of a Swiss.
  Answer ask_for(const std::string& fields, const http::TextMap& caller) {
    return post("/api/v1/tournaments", caller,
                R"({"game": "race", "format": "swiss", )" + fields + "}");
  }
  void create(const std::string& fields, const http::TextMap& caller) {
    path = "/api/v1/tournaments/" + ask_for(fields, caller).text("/tournament/id");
  }
  Answer join(const http::TextMap& caller, const std::string& key = "") {
    return post(path + "/join", caller, R"({"invite": ")" + key + "\"}");
  }
  std::string hosts_key() {
    const http::TextMap caller{*host.begin(), {"host", "localhost"}};
    const std::string url = get(path + "/invite", caller).text("/url");
    return url.substr(url.find('=') + 1);
  }

  http::TextMap player(const std::string& nickname, bool is_admin = false) {
    const std::string form = R"({"password": "a long password", "nickname": ")" + nickname + "\"}";
    const std::string token = post("/api/v1/players", {}, form).text("/token");
    if (is_admin) {
      run_sql("UPDATE users SET admin = 1 WHERE id = (SELECT max(id) FROM users)");
    }
    return {{"authorization", "Bearer " + token}};
  }
  void run_sql(const std::string& sql) { connect_to_test_database(folder.path())->script(sql); }

  std::string first_table() {
    return "/api/v1/tables/" + get(path).text("/tournament/pairings/0/table");
  }
  void move(const http::TextMap& caller, int seat, int number, int steps) {
    const std::string body =
        fmt::format(R"({{"seat": {}, "n": {}, "action": "{}"}})", seat, number, steps);
    ASSERT_EQ(post(first_table() + "/actions", caller, body).verdict(), "200");
  }
  std::size_t ratings_moved() {
    return get(first_table() + "/ratings").at("/changes").as_array().size();
  }

  std::string starts_in(Millis wait) {
    return fmt::format(R"("starts_at": {})", (server.loop.time + wait).time_since_epoch().count());
  }
  void pass(Millis duration) {
    server.pass(duration);
    server.tick();
  }

  http::TextMap host = guest("Host");
  std::string path;
};

TEST_F(TournamentTermsTest, ATableSettingThatItCannotHonourIsRefusedByName) {
  for (const std::string field :
       {R"("spectators": false)", R"("seats": ["me", "open"])", R"("names": ["a", "b"])",
        R"("class": "")", R"("rated": 1)", R"("starts_at": "tonight")", R"("starts_at": 1.5)"}) {
    const Answer answer = ask_for(field, host);
    ASSERT_EQ(answer.verdict(), "400 bad_request") << field;
    EXPECT_THAT(answer.text("/error/message"), HasSubstr(field.substr(0, field.find(':'))));
  }
  create(R"("spectators": true, "chat": false)", host);
  join(host);
  join(guest("Bia"));
  post(path + "/start", host, "");
  EXPECT_EQ(get(first_table()).at("/chat/on"), false);
}

TEST_F(TournamentTermsTest, ARatedOneTakesOnlyPlayersAndMovesTheirRatings) {
  const http::TextMap ana = player("ana");
  const http::TextMap bia = player("bia");
  create(R"("rated": true)", host);
  EXPECT_EQ(get(path).text("/you/needs"), "account");
  EXPECT_EQ(join(host).verdict(), "403 players_only");
  EXPECT_EQ(post(path + "/bots", host, R"({"level": 1})").verdict(), "409 not_allowed");
  join(ana);
  join(bia);
  post(path + "/start", host, "");
  move(ana, 0, 0, 1);
  move(bia, 1, 0, 2);
  move(ana, 0, 1, 3);
  EXPECT_EQ(ratings_moved(), 2);
}

TEST_F(TournamentTermsTest, ANoShowRatesNobody) {
  const http::TextMap ana = player("ana");
  create(R"("rated": true, "no_show": 5)", host);
  join(ana);
  join(player("bia"));
  post(path + "/start", host, "");
  move(ana, 0, 0, 1);
  pass(std::chrono::seconds(30));
  EXPECT_EQ(get(first_table()).text("/ending"), "no_show");
  EXPECT_EQ(ratings_moved(), 0);
}

TEST_F(TournamentTermsTest, AHostNeitherMovesARatingNorSavesTheirOwnByARemoval) {
  const http::TextMap ana = player("ana");
  const http::TextMap bia = player("bia");
  for (const http::TextMap& maker : {host, ana}) {
    create(R"("rated": true, "clock": {"turn": 60})", maker);
    join(ana);
    join(bia);
    post(path + "/start", maker, "");
    move(ana, 0, 0, 1);
    move(bia, 1, 0, 1);
    EXPECT_EQ(post(path + "/remove", maker, R"({"entrant": 1})").verdict(),
              maker == ana ? "409 not_allowed" : "200");
    EXPECT_EQ(get(first_table()).text("/status"), maker == ana ? "playing" : "over");
    EXPECT_EQ(get(first_table()).at("/rated"), maker == ana);
    EXPECT_EQ(ratings_moved(), 0);
  }
}

TEST_F(TournamentTermsTest, OnlyTheHostsInviteHoldsTheKeyThatJoiningNeeds) {
  create(R"("invite_only": true, "listed": true)", host);
  const std::string key = hosts_key();
  http::TextMap bia = guest("Bia");
  EXPECT_EQ(join(bia).verdict(), "403 bad_invite");
  EXPECT_EQ(join(bia, key + "0").verdict(), "403 bad_invite");
  EXPECT_EQ(join(bia, key).verdict(), "200");
  EXPECT_EQ(join(host).verdict(), "200");
  bia["host"] = "localhost";
  for (const std::string& target :
       {path, path + "/invite", path + "/standings.csv", std::string("/api/v1/tournaments"),
        std::string("/api/v1/lobby")}) {
    const Answer answer = get(target, bia);
    EXPECT_EQ(answer.verdict(), "200");
    EXPECT_THAT(answer.response.body, Not(HasSubstr(key)));
  }
  EXPECT_EQ(post(path + "/invite", bia, "").verdict(), "403 not_host");
}

TEST_F(TournamentTermsTest, ARemovalOrTheHostRenewsTheKey) {
  create(R"("invite_only": true)", host);
  EXPECT_EQ(get(path).at("/tournament/listed"), false);
  const std::string first = hosts_key();
  const http::TextMap rude = guest("Rude");
  const http::TextMap spare = guest("Spare");
  join(rude, first);
  join(spare, first);
  post(path + "/withdraw", spare, "");
  post(path + "/remove", host, R"({"entrant": 0})");
  const std::string second = hosts_key();
  EXPECT_EQ(join(rude, second).verdict(), "403 removed_by_host");
  EXPECT_EQ(join(guest("Rude again"), first).verdict(), "403 bad_invite");
  EXPECT_EQ(join(spare, first).verdict(), "403 bad_invite");
  EXPECT_EQ(join(guest("Bia"), second).verdict(), "200");

  post(path + "/remove", host, R"({"entrant": 0})");
  EXPECT_EQ(hosts_key(), second);
  post(path + "/invite", {*host.begin(), {"host", "localhost"}}, "");
  EXPECT_EQ(join(guest("Caio"), second).verdict(), "403 bad_invite");
  EXPECT_EQ(join(guest("Caio"), hosts_key()).verdict(), "200");
}

TEST_F(TournamentTermsTest, OneForAClassIsMadeByAnAdminAndNeverTakesOthers) {
  const http::TextMap teacher = player("teacher", true);
  const http::TextMap ana = player("ana");
  const http::TextMap bia = player("bia");
  const http::TextMap outsider = player("outsider");
  run_sql(
      "INSERT INTO classes (public_id, name, created_at) VALUES ('sixth', '6A', 0);"
      "INSERT INTO class_members SELECT classes.key, user_id FROM classes, players"
      " WHERE nickname IN ('ana', 'bia')");
  EXPECT_EQ(ask_for(R"("class": "sixth")", ana).verdict(), "403 not_admin");
  EXPECT_EQ(ask_for(R"("class": "seventh")", teacher).verdict(), "404 not_found");
  EXPECT_EQ(ask_for(R"("class": "sixth", "listed": true)", teacher).verdict(), "400 bad_request");

  create(R"("class": "sixth")", teacher);
  const Answer log = get("/api/v1/admin/actions", teacher);
  EXPECT_EQ(log.at("/actions").as_array().size(), 1);
  EXPECT_EQ(log.text("/actions/0/kind"), "class_tournament");
  EXPECT_EQ(log.text("/actions/0/subject"), get(path).text("/tournament/id"));
  EXPECT_EQ(get("/api/v1/tournaments", bia).text("/mine/0/class"), "sixth");
  EXPECT_THAT(get("/api/v1/tournaments", outsider).response.body, Not(HasSubstr("sixth")));
  EXPECT_EQ(get(path, outsider).text("/you/needs"), "membership");
  EXPECT_EQ(join(outsider).verdict(), "403 not_in_class");
  EXPECT_EQ(join(ana).verdict(), "200");

  run_sql("DELETE FROM classes");
  EXPECT_EQ(join(bia).verdict(), "403 not_in_class");
  EXPECT_EQ(join(outsider).verdict(), "403 not_in_class");
  EXPECT_EQ(get(path, ana).text("/you/status"), "active");
}

TEST_F(TournamentTermsTest, AStartInThePastOrFarAheadIsRefused) {
  EXPECT_EQ(ask_for(starts_in(Millis(0)), host).verdict(), "400 bad_start_time");
  EXPECT_EQ(ask_for(starts_in(std::chrono::days(91)), host).verdict(), "400 bad_start_time");
  EXPECT_EQ(ask_for(starts_in(std::chrono::days(90)), host).at("/next_round_ms"),
            Millis(std::chrono::days(90)).count());
}

}  // namespace
}  // namespace tabuleiro
