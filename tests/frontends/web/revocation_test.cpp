#include <list>
#include <map>

#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

class RevocationTest : public SiteTest {
protected:
  http::TextMap session(const std::string& route, const http::TextMap& caller,
                        const std::string& body) {
    return {{"authorization", "Bearer " + post("/api/v1" + route, caller, body).text("/token")}};
  }

  const TestSocket& open_as(const http::TextMap& caller,
                            const std::string& route = "/me/games/live") {
    TestSocket& socket = sockets.emplace_back();
    socket.source = send({"GET", "/api/v1" + route, caller, "", "", true}).response.feed(socket);
    server.loop.run_until([&] { return !socket.messages.empty(); });
    return socket;
  }

  /// Whether the socket was closed for its token, once the look-ups so far are answered.
  bool is_cut_off(const TestSocket& socket) {
    get("/api/v1/players");
    return socket.closed && socket.messages.back().at_pointer("/error/code") == "unauthorized";
  }

  const std::string login = R"({"nickname": "iara", "password": "segredo123"})";
  http::TextMap phone = session("/players", {}, login);
  std::list<TestSocket> sockets;
};

TEST_F(RevocationTest, LoggingOutClosesOneSessionsSocketsAndANewPasswordTheRest) {
  const http::TextMap laptop = session("/login", {}, login);
  const http::TextMap library = session("/login", {}, login);
  const TestSocket& on_phone = open_as(phone);
  const TestSocket& on_laptop = open_as(laptop);
  const TestSocket& in_library = open_as(library);

  post("/api/v1/logout", library, "");
  EXPECT_TRUE(is_cut_off(in_library));
  EXPECT_FALSE(is_cut_off(on_laptop));
  session("/me/password", phone, R"({"password": "segredo123", "new_password": "segredo456"})");
  EXPECT_TRUE(is_cut_off(on_laptop));
  EXPECT_TRUE(is_cut_off(on_phone));
}

TEST_F(RevocationTest, AMembersLobbySocketOutlastsTheClubsClosingButNotTheirSession) {
  ASSERT_TRUE(server.loop.await<void>(
      [&](const auto& reply) { server.club.admins.appoint_from_shell("iara", true, reply); }));
  const TestSocket& members = open_as(phone, "/lobby/live");
  const TestSocket& strangers = open_as({}, "/lobby/live");
  post("/api/v1/admin/club", phone, R"({"access": "members"})");
  EXPECT_TRUE(strangers.closed);
  EXPECT_FALSE(members.closed);
  post("/api/v1/logout", phone, "");
  server.loop.run_until([&] { return members.closed; });
  EXPECT_TRUE(is_cut_off(members));
}

TEST_F(RevocationTest, ALongPollTellsNothingOnceItsTokenIsRevoked) {
  const http::TextMap library = session("/login", {}, login);
  std::map<std::string, std::string> verdicts;
  const auto poll = [&](const std::string& device, const http::TextMap& caller) {
    site.dispatch({"GET", "/api/v1/me/games?wait=50", caller}, [&, device](http::Response given) {
      verdicts[device] = Answer{std::move(given)}.verdict();
    });
  };
  poll("phone", phone);
  poll("library", library);
  post("/api/v1/logout", library, "");
  ASSERT_TRUE(verdicts.empty());
  create_table(phone, R"({"game": "race", "seats": ["me", "me"]})");
  server.loop.run_until([&] { return verdicts.size() == 2; });
  EXPECT_EQ(verdicts["phone"], "200");
  EXPECT_EQ(verdicts["library"], "401 unauthorized");
}

TEST_F(RevocationTest, NeitherASeeksWaitNorATablesTellsAnythingOnceItsTokenIsRevoked) {
  const http::TextMap library = session("/login", {}, login);
  const std::string terms = R"({"game": "race"})";
  const std::string seek = "/api/v1/seeks/" + post("/api/v1/seeks", phone, terms).text("/id");
  const std::string table =
      "/api/v1/tables/" +
      post("/api/v1/tables", phone, R"({"game": "race", "seats": ["me", "me"]})").text("/id");
  std::vector<std::string> verdicts;
  const auto note = [&](http::Response given) {
    verdicts.push_back(Answer{std::move(given)}.verdict());
  };
  site.dispatch({"POST", seek + "/wait", library}, note);
  site.dispatch(
      {"GET", table + "?wait=50&after=" + serialize(get(table, phone).at("/revision")), library},
      note);
  post("/api/v1/logout", library, "");
  ASSERT_TRUE(verdicts.empty());
  post("/api/v1/seeks", guest("Bia"), terms);
  post(table + "/resign", phone, R"({"seat": 0})");
  server.loop.run_until([&] { return verdicts.size() == 2; });
  EXPECT_EQ(verdicts, std::vector<std::string>(2, "401 unauthorized"));
}

TEST_F(RevocationTest, ABotsSocketEndsWithItsTokenOrItsOwner) {
  const TestSocket& first = open_as(session("/me/bots", phone, R"({"nickname": "robo"})"));
  const TestSocket& second = open_as(session("/me/bots/robo/token", phone, ""));
  EXPECT_TRUE(is_cut_off(first));
  EXPECT_FALSE(is_cut_off(second));
  post("/api/v1/me/bots/robo/revoke", phone, "");
  EXPECT_TRUE(is_cut_off(second));

  const TestSocket& third = open_as(session("/me/bots/robo/token", phone, ""));
  post("/api/v1/me/delete", phone, login);
  EXPECT_TRUE(is_cut_off(third));
}

TEST_F(RevocationTest, ATokenRevokedByAnotherProcessIsNoticedInTime) {
  const TestSocket& socket = open_as(phone);
  const TestSocket& bystander = open_as(guest("Bia"));
  TestClub console(folder.path());
  ASSERT_TRUE(console.loop.await<void>(
      [&](const auto& reply) { console.club.roster.remove("iara", reply); }));
  server.pass(club::TokenWatch::routine_interval);
  EXPECT_TRUE(is_cut_off(socket));
  EXPECT_FALSE(is_cut_off(bystander));
}

}  // namespace
}  // namespace tabuleiro
