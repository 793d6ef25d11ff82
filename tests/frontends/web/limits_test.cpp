#include <list>

#include <fmt/format.h>

#include "frontends/web/gate.hpp"
#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

namespace allowances = web::allowances;

using testing::HasSubstr;
using web::Allowance;

const std::string school = "192.0.2.1";
const std::string home = "192.0.2.2";
const std::string load_tool = "192.0.2.3";

class LimitsTest : public SiteTest {
protected:
  LimitsTest() {
    site = web::make_site(server.club, {assets}, gate);
    site.set_perimeter(http::Perimeter(http::Perimeter::Reach::network, {},
                                       net::AddressSet::parse({load_tool}, "").value()));
  }

  /// `route` is such as "GET /lobby", under /api/v1.
  static http::Request request(const std::string& peer, const club::Credential& who,
                               const std::string& route, const std::string& body = "{}") {
    const std::size_t blank = route.find(' ');
    http::Request made{route.substr(0, blank), "/api/v1" + route.substr(blank + 1), {}, body, peer};
    made.is_websocket = route.ends_with("/live");
    if (!who.token.empty()) {
      made.headers["authorization"] = "Bearer " + who.token;
    }
    return made;
  }
  Answer ask(const std::string& peer, const club::Credential& who, const std::string& route,
             const std::string& body = "{}") {
    return send(request(peer, who, route, body));
  }
  TestSocket& open(const std::string& peer, const club::Credential& who, const std::string& route) {
    TestSocket& socket = sockets.emplace_back();
    socket.source = ask(peer, who, route).response.feed(socket);
    return socket;
  }

  std::shared_ptr<web::Gate> gate = std::make_shared<web::Gate>(server.club);
  club::Credential ana = server.guest("Ana");
  club::Credential bia = server.guest("Bia");
  std::list<TestSocket> sockets;
};

struct Rationed {
  std::string name;
  const Allowance* allowance;
  std::vector<std::string> routes;
};

void PrintTo(const Rationed& rationed, std::ostream* out) {
  *out << rationed.name;
}

class AllowanceTest : public LimitsTest, public testing::WithParamInterface<Rationed> {
protected:
  /// Each route takes one of the last uses of `most`, and is then refused.
  void expect_limit(int most, UserId charged, std::string_view whose) {
    const std::vector<std::string>& routes = GetParam().routes;
    for (int used = 0; used < most - std::ssize(routes); ++used) {
      gate->charge(allowance, school, charged);
    }
    for (const std::string& route : routes) {
      EXPECT_NE(ask(school, ana, route, body).response.status, 429) << route;
    }
    for (const std::string& route : routes) {
      const Answer refused = ask(school, ana, route, body);
      EXPECT_EQ(refused.verdict(), fmt::format("429 {}", allowance.code.name)) << route;
      EXPECT_THAT(refused.text("/error/message"),
                  HasSubstr(fmt::format("{} {} {}", most, allowance.what, whose)));
      EXPECT_EQ(refused.header("Retry-After"), std::to_string(allowance.window.count()));
    }
  }
  bool passes(const std::string& peer, const club::Credential& who) {
    return ask(peer, who, GetParam().routes.front(), body).response.status != 429;
  }

  const Allowance& allowance = *GetParam().allowance;
  const std::string body = R"({"kind": "rematch", "seat": 0})";
};

TEST_P(AllowanceTest, HoldsForAUserAndForAnAddressUntilItsWindowEnds) {
  if (allowance.for_a_user > 0) {
    expect_limit(allowance.for_a_user, ana.user.id, "from one user");
    EXPECT_FALSE(passes(home, ana));
    EXPECT_TRUE(passes(school, bia));
    server.loop.time += allowance.window;
  }
  expect_limit(allowance.for_an_address, nobody, "from one address");
  EXPECT_FALSE(passes(school, bia));
  EXPECT_TRUE(passes(home, bia));
  EXPECT_TRUE(passes(load_tool, bia));
  server.loop.time += allowance.window;
  EXPECT_TRUE(passes(school, bia));
}

const std::vector<Rationed> rationed_routes{
    {"Guests", &allowances::guests, {"POST /guests"}},
    {"Logins",
     &allowances::logins,
     {"POST /players", "POST /login", "POST /claim", "POST /claim/check"}},
    {"BotAccounts",
     &allowances::bot_accounts,
     {"POST /me/bots", "POST /me/bots/x/token", "POST /me/bots/x/delete"}},
    {"Tables", &allowances::tables, {"POST /tables", "POST /seeks", "POST /tables/x/offer"}},
    {"Tournaments", &allowances::tournaments, {"POST /tournaments"}},
    {"TournamentCommands",
     &allowances::tournament_commands,
     {"POST /tournaments/x/join", "POST /tournaments/x/start"}},
    {"Listings",
     &allowances::listings,
     {"GET /tournaments", "GET /tournaments/x/games.csv", "GET /tables/x/invite"}},
    {"Players", &allowances::players, {"GET /players", "GET /players/x", "GET /players/x/games"}},
    {"Analysis",
     &allowances::analysis,
     {"POST /analysis/read", "POST /analysis/scores", "POST /tables/x/hint"}},
    {"Replays", &allowances::replays, {"GET /tables/x/steps/0", "GET /tables/x/record"}},
    {"Uploads", &allowances::uploads, {"POST /records"}}};

INSTANTIATE_TEST_SUITE_P(Each, AllowanceTest, testing::ValuesIn(rationed_routes),
                         testing::PrintToStringParamName());

TEST_F(LimitsTest, WhatOneUserIsRefusedDoesNotCountAgainstTheirClass) {
  const Allowance& uploads = allowances::uploads;
  for (int upload = 0; upload < uploads.for_an_address; ++upload) {
    ASSERT_EQ(ask(school, ana, "POST /records").verdict(),
              upload < uploads.for_a_user ? "400 bad_record" : "429 too_many_attempts");
  }
  EXPECT_EQ(ask(school, bia, "POST /records").verdict(), "400 bad_record");
}

TEST_F(LimitsTest, RequestsAndMessagesShareARateForAUserAndForAnAddress) {
  const auto flood = [this](const club::Credential& who, int most) {
    TestSocket& socket =
        open(school, who, who.token.empty() ? "GET /lobby/live" : "GET /me/games/live");
    for (int sent = 1; sent < most - 1; ++sent) {
      socket.on_message("");
    }
    EXPECT_EQ(ask(school, who, "GET /me").verdict(), "200");
    EXPECT_FALSE(socket.closed);
    socket.on_message("");
    EXPECT_TRUE(socket.closed);
    EXPECT_EQ(socket.messages.back().at_pointer("/error/retry_after"), 10);
    EXPECT_EQ(ask(school, who, "GET /me").verdict(), "429 too_many_requests");
  };
  flood(ana, allowances::requests.for_a_user);
  EXPECT_EQ(ask(school, bia, "GET /me").verdict(), "200");
  EXPECT_EQ(ask(load_tool, ana, "GET /me").verdict(), "200");

  server.loop.time += allowances::requests.window;
  flood({}, allowances::requests.for_an_address);
  EXPECT_EQ(ask(home, ana, "GET /me").verdict(), "200");
}

TEST_F(LimitsTest, AUsersSocketsAndLongPollsCountWhileTheyAreOpen) {
  const std::string id =
      ask(school, ana, "POST /tables", R"({"game": "race", "seats": ["me", "open"]})").text("/id");
  for (int count = 1; count < allowances::open_for_a_user; ++count) {
    open(school, ana, "GET /me/games/live");
  }
  bool is_answered = false;
  site.dispatch(request(school, ana, "GET /tables/" + id + "?after=0"),
                [&](const http::Response&) { is_answered = true; });
  EXPECT_THAT(ask(home, ana, "GET /me").text("/error/message"),
              HasSubstr("1000 WebSockets and unanswered requests from one user"));

  EXPECT_EQ(ask(school, bia, "POST /tables/" + id + "/join").verdict(), "200");
  server.loop.run_until([&] { return is_answered; });
  open(school, ana, "GET /me/games/live");
  EXPECT_EQ(ask(school, ana, "GET /me").verdict(), "429 too_many_requests");
  sockets.pop_back();
  EXPECT_EQ(ask(school, ana, "GET /me").verdict(), "200");
}

TEST_F(LimitsTest, AnAddressHasSoMuchOpenAtOnceAndAnExemptOneAnyAmount) {
  const http::Respond ignore = [](const http::Response&) {};
  http::Respond last;
  for (int count = 0; count < allowances::open_for_an_address; ++count) {
    last = gate->admit({.address = school}, ignore);
    gate->admit({}, ignore);
  }
  EXPECT_EQ(ask(school, {}, "GET /games").header("Retry-After"), "1");
  EXPECT_EQ(ask(load_tool, {}, "GET /games").verdict(), "200");
  last({});
  EXPECT_EQ(ask(school, {}, "GET /games").verdict(), "200");
}

}  // namespace
}  // namespace tabuleiro
