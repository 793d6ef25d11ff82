#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "club/accounts/logins.hpp"
#include "club/players/login_store.hpp"
#include "frontends/web/gate.hpp"
#include "site_fixture.hpp"
#include "test_club/memory_bus.hpp"

namespace tabuleiro {
namespace {

constexpr const char* shared_address = "192.0.2.1";
constexpr const char* right_password = "correct horse";

/// A club served on a port of one host.
struct ServedClub {
  ServedClub(const std::filesystem::path& data, int on_port, std::unique_ptr<Bus> bus = {})
      : server(data, toy_games(), std::move(bus)), port(on_port) {}

  TestClub server;
  int port;
  std::shared_ptr<web::Gate> gate = std::make_shared<web::Gate>(server.club);
  http::Router site = web::make_site(server.club, {}, gate);
};

/// Keeps one set of cookies for all the host's ports.
struct CookieBrowser {
  /// A POST if there is a body.
  Answer ask(ServedClub& club, const std::string& route, const std::string& body = "") {
    http::Request request{
        body.empty() ? "GET" : "POST", "/api/v1/" + route, {}, body, shared_address};
    request.add_header("host", fmt::format("localhost:{}", club.port));
    for (const auto& [name, value] : cookies) {
      request.add_header("cookie", fmt::format("{}={}", name, value));
    }
    std::optional<http::Response> response;
    club.site.dispatch(request, [&](http::Response given) { response = std::move(given); });
    club.server.loop.run_until([&] { return response.has_value(); });
    for (const auto& [header, line] : response->headers) {
      if (header == "Set-Cookie") {
        const std::size_t equals = line.find('=');
        cookies[line.substr(0, equals)] = line.substr(equals + 1, line.find(';') - equals - 1);
      }
    }
    return {*response};
  }

  std::string enter(ServedClub& club, const char* route, const char* nickname,
                    const char* password = right_password) {
    const boost::json::object form{{"nickname", nickname}, {"password", password}};
    return ask(club, route, serialize(form)).verdict();
  }

  std::string name_at(ServedClub& club) {
    const Answer me = ask(club, "me");
    return me.at("/user").is_null() ? "nobody" : me.text("/user/name");
  }

  http::TextMap cookies;
};

class BrowsersTest : public testing::Test {
protected:
  static void guess_until_refused(CookieBrowser& guesser, ServedClub& at, const char* nickname) {
    for (int guess = 0; guess < club::Passwords::most_guesses_from_one_address; ++guess) {
      ASSERT_EQ(guesser.enter(at, "login", nickname, "a guess"), "403 wrong_password");
    }
    ASSERT_EQ(guesser.enter(at, "login", nickname), "429 too_many_attempts");
  }

  TemporaryFolder folder;
  MemoryHub hub;
  ServedClub club{folder.path(), 8080, hub.connect()};
  CookieBrowser browser;
  CookieBrowser stranger;
};

TEST_F(BrowsersTest, TwoClubsOnOneHostKeepTheirOwnSessions) {
  const TemporaryFolder other_folder;
  ServedClub other(other_folder.path(), 9090);
  browser.ask(club, "guests", R"({"name": "Ana"})");
  browser.ask(other, "guests", R"({"name": "Bia"})");
  EXPECT_EQ(browser.name_at(club), "Ana");
  EXPECT_EQ(browser.name_at(other), "Bia");
  browser.ask(other, "logout", "{}");
  EXPECT_EQ(browser.name_at(club), "Ana");
}

TEST_F(BrowsersTest, ASessionInTheSharedCookieGoesOnAndNoClubWritesThatCookie) {
  const TemporaryFolder other_folder;
  ServedClub other(other_folder.path(), 9090);
  const std::string token = club.server.guest("Ana").token;
  browser.cookies["tabuleiro_token"] = token;
  EXPECT_EQ(browser.name_at(other), "nobody");
  EXPECT_EQ(browser.enter(other, "players", "bia"), "200");
  browser.ask(other, "logout", "{}");
  EXPECT_EQ(browser.cookies["tabuleiro_token"], token);
  EXPECT_EQ(browser.name_at(club), "Ana");

  CookieBrowser overwritten = browser;
  overwritten.cookies["tabuleiro_token"] = "another club's";
  EXPECT_EQ(overwritten.name_at(club), "Ana");
  browser.ask(club, "logout", "{}");
  EXPECT_EQ(browser.name_at(club), "nobody");
}

TEST_F(BrowsersTest, ASessionFollowsItsClubToAnotherPortAndBack) {
  browser.ask(club, "guests", R"({"name": "Ana"})");
  club.port = 9090;
  EXPECT_EQ(browser.name_at(club), "Ana");
  browser.enter(club, "players", "ana");
  club.port = 8080;
  EXPECT_EQ(browser.name_at(club), "ana");
  browser.ask(club, "logout", "{}");
  EXPECT_EQ(browser.name_at(club), "nobody");
}

TEST_F(BrowsersTest, ABackupBesideItsOriginalLeavesTheOriginalsSessionAlone) {
  const TemporaryFolder backup_folder;
  ServedClub backup(backup_folder.path(), 9090);
  backup.server.club.services.club_id = club.server.club.services.club_id;
  backup.site = web::make_site(backup.server.club, {});
  browser.ask(club, "guests", R"({"name": "Ana"})");
  browser.enter(backup, "players", "bia");
  EXPECT_EQ(browser.name_at(club), "Ana");
  EXPECT_EQ(browser.name_at(backup), "bia");
  browser.ask(backup, "logout", "{}");
  EXPECT_EQ(browser.name_at(club), "Ana");
}

TEST_F(BrowsersTest, AStrangerAtTheSameAddressLocksNobodyOutOfADeviceThatTheyShare) {
  for (const char* nickname : {"ana", "bia"}) {
    browser.enter(club, "players", nickname);
    browser.ask(club, "logout", "{}");
  }
  // A device that is known for one player is a stranger's for the rest.
  stranger.enter(club, "players", "caio");
  ServedClub restarted(folder.path(), 8080);
  guess_until_refused(stranger, restarted, "ana");
  guess_until_refused(stranger, restarted, "bia");
  EXPECT_EQ(CookieBrowser().enter(restarted, "login", "ana"), "429 too_many_attempts");
  EXPECT_EQ(browser.enter(restarted, "login", "Ana"), "200");
  EXPECT_EQ(browser.enter(restarted, "login", "bia"), "200");
}

TEST_F(BrowsersTest, TheAddresssRateOfLoginsBindsNeitherAKnownDeviceNorALogout) {
  browser.enter(club, "players", "ana");
  stranger.enter(club, "players", "caio");
  for (int used = 2; used < web::allowances::logins.for_an_address; ++used) {
    club.gate->charge(web::allowances::logins, shared_address, nobody);
  }
  EXPECT_EQ(stranger.enter(club, "login", "ana"), "429 too_many_requests");
  EXPECT_EQ(browser.ask(club, "logout", "{}").verdict(), "200");
  EXPECT_EQ(browser.enter(club, "login", "ana"), "200");
}

TEST_F(BrowsersTest, ASessionAloneMayChangeThePasswordAndOtherDevicesStayKnown) {
  browser.enter(club, "players", "ana");
  CookieBrowser program;
  program.enter(club, "login", "ana");
  ASSERT_EQ(program.cookies.erase("tabuleiro_device_" + club.server.club.services.club_id), 1U);
  guess_until_refused(stranger, club, "ana");
  const char* change = R"({"password": "correct horse", "new_password": "battery staple"})";
  EXPECT_EQ(program.ask(club, "me/password", change).verdict(), "200");
  guess_until_refused(stranger, club, "ana");
  EXPECT_EQ(browser.enter(club, "login", "ana", "battery staple"), "200");
}

TEST_F(BrowsersTest, ADevicesGuessesCountOnEveryNode) {
  ServedClub other_node(folder.path(), 8080, hub.connect());
  browser.enter(club, "players", "ana");
  guess_until_refused(browser, club, "ana");
  browser.name_at(other_node);
  EXPECT_EQ(browser.enter(other_node, "login", "ana"), "429 too_many_attempts");
  EXPECT_EQ(CookieBrowser().enter(other_node, "login", "ana"), "200");
}

class BannedBrowsersTest : public BrowsersTest {
protected:
  BannedBrowsersTest() {
    admin.enter(club, "players", "dora");
    EXPECT_TRUE(club.server.loop.await<void>([&](const auto& reply) {
      club.server.club.admins.appoint_from_shell("dora", true, reply);
    }));
  }

  /// The path at which admins find the guest that `browser` becomes.
  std::string new_guest() {
    browser.ask(club, "guests", R"({"name": "Caio"})");
    return "admin/guests/" +
           serialize(admin.ask(club, "admin/people?search=caio").at("/items/0/guest_id"));
  }

  CookieBrowser admin;
};

TEST_F(BannedBrowsersTest, AGuestsCannotStartAfreshButOthersAtItsAddressCan) {
  ASSERT_EQ(admin.ask(club, new_guest() + "/ban", "{}").verdict(), "200");
  EXPECT_EQ(browser.name_at(club), "nobody");
  browser.ask(club, "logout", "{}");
  EXPECT_EQ(browser.ask(club, "guests", "{}").verdict(), "403 banned");
  EXPECT_EQ(browser.enter(club, "players", "caio"), "403 banned");
  EXPECT_EQ(stranger.ask(club, "guests", "{}").verdict(), "200");
}

TEST_F(BannedBrowsersTest, AGuestWithNoDeviceIsKnownByTheirTokenWhichAnUnbanRestores) {
  const std::string guest = new_guest();
  ASSERT_EQ(browser.cookies.erase("tabuleiro_device_" + club.server.club.services.club_id), 1U);
  admin.ask(club, guest + "/ban", "{}");
  EXPECT_EQ(browser.ask(club, "guests", "{}").verdict(), "403 banned");
  admin.ask(club, guest + "/unban", "{}");
  EXPECT_EQ(browser.name_at(club), "Caio");
}

TEST_F(BannedBrowsersTest, ASharedComputerIsFreeOnceSomeoneElseHasLoggedIn) {
  browser.enter(club, "players", "caio");
  admin.ask(club, "admin/players/caio/ban", "{}");
  EXPECT_EQ(browser.ask(club, "guests", "{}").verdict(), "403 banned");
  club.server.pass(std::chrono::seconds(1));
  ASSERT_EQ(browser.enter(club, "login", "dora"), "200");
  browser.ask(club, "logout", "{}");
  EXPECT_EQ(browser.ask(club, "guests", "{}").verdict(), "200");
}

TEST_F(BannedBrowsersTest, NoPublicListHasABannedPlayerOrTheirBots) {
  browser.enter(club, "players", "caio");
  browser.ask(club, "me/bots", R"({"nickname": "robo"})");
  admin.ask(club, "admin/players/caio/ban", "{}");
  for (const std::string query : {"sort=id", "sort=nickname", "search=o", "sort=rating&kind=all",
                                  "sort=rating&game=race", "kind=people"}) {
    const Answer list = stranger.ask(club, "players?" + query);
    EXPECT_EQ(list.at("/total"), 1) << query;
    EXPECT_EQ(list.text("/items/0/nickname"), "dora") << query;
  }
  EXPECT_EQ(stranger.ask(club, "players?kind=bots").at("/total"), 0);
  admin.ask(club, "admin/players/caio/unban", "{}");
  EXPECT_EQ(stranger.ask(club, "players").at("/total"), 3);
}

TEST_F(BrowsersTest, OnlyAPlayersLatestDevicesAreKept) {
  const UserId user = club.server.guest("Ana").user.id;
  const auto use_devices = [user](club::Store& store) {
    Time now;
    for (const char* device : {"a", "b", "a", "c"}) {
      store.logins().note_device(user, device, now += std::chrono::seconds(1), 2);
    }
    std::string known;
    for (const char* device : {"a", "b", "c"}) {
      known += store.logins().knows_device(user, device) ? device : "";
    }
    return known;
  };
  EXPECT_EQ(club.server.loop.await<std::string>([&](const auto& reply) {
    club.server.club.services.writer.run<std::string>(use_devices, reply);
  }),
            "ac");
}

}  // namespace
}  // namespace tabuleiro
