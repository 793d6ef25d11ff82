#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "fake_protocol.hpp"
#include "frontends/velha/player/window_routes.hpp"

namespace tabuleiro::velha_player {
namespace {

struct WindowTest : testing::Test {
  void open(Robot* robot = nullptr) {
    window.emplace(loop, WindowSetup{.plan = {protocol.starter()},
                                     .robot = robot,
                                     .on_result = [](const Situation&) {}});
    site = make_window_site(*window, "secret", {});
  }

  http::Response send(http::Request request) const {
    http::Response answer;
    site.dispatch(std::move(request),
                  [&](http::Response response) { answer = std::move(response); });
    return answer;
  }

  /// The refusal's code, or "ok".
  std::string post(const std::string& action, const std::string& body = "",
                   const std::string& authorization = "Bearer secret") const {
    const auto response =
        send({"POST", "/api/v1/window/" + action, {{"authorization", authorization}}, body});
    const auto reply = boost::json::parse(response.body);
    return response.status == 200 ? "ok" : reply.at("error").at("code").as_string().c_str();
  }

  void connect() { ASSERT_EQ(post("connect", R"({"host": " localhost ", "port": 7})"), "ok"); }

  net::EventLoop loop;
  FakeProtocol protocol;
  std::optional<Window> window;
  http::Router site;
};

TEST_F(WindowTest, EveryRouteNeedsTheToken) {
  open();
  for (const char* authorization : {"", "Bearer ", "Bearer secre", "Bearer secret2", "secret"}) {
    for (const char* action : {"connect", "abort", "move", "level"}) {
      EXPECT_EQ(post(action, R"({"host": "localhost", "port": 7})", authorization), "unauthorized");
    }
  }
  EXPECT_EQ(send({"GET", "/api/v1/window"}).status, 401);
  EXPECT_FALSE(
      send({.method = "GET", .target = "/api/v1/window?token=x", .is_websocket = true}).feed);
  EXPECT_TRUE(
      send({.method = "GET", .target = "/api/v1/window?token=secret", .is_websocket = true}).feed);
  EXPECT_TRUE(protocol.dialled.empty());
}

TEST_F(WindowTest, ABadAddressIsNeverDialled) {
  open();
  for (const char* body : {R"({"host": "", "port": 7})", R"({"host": "a b", "port": 7})",
                           R"({"host": "a:7", "port": 7})", R"({"host": "a", "port": 0})",
                           R"({"host": "a", "port": 65536})"}) {
    EXPECT_EQ(post("connect", body), "bad_address") << body;
  }
  EXPECT_TRUE(protocol.dialled.empty());
}

TEST_F(WindowTest, ItHoldsOneConnectionWhichAbortEnds) {
  open();
  connect();
  EXPECT_EQ(post("connect", R"({"host": "::1", "port": 7})"), "already_connected");
  EXPECT_EQ(protocol.dialled, (std::vector<Remote>{{"localhost", 7}}));
  protocol.show("X.. .O. ...");
  EXPECT_EQ(post("abort"), "ok");
  EXPECT_EQ(protocol.open_sessions, 0);
  EXPECT_TRUE(window->state().at("game").is_null());
  EXPECT_EQ(post("move", R"({"turn": 1, "cell": 1})"), "not_your_turn");
}

TEST_F(WindowTest, ASecondClickIsNotASecondMove) {
  open();
  connect();
  protocol.show("... .O. ...");
  EXPECT_EQ(post("move", R"({"turn": 1, "cell": 4})"), "illegal_action");
  EXPECT_EQ(post("move", R"({"turn": 1, "cell": 0})"), "ok");
  EXPECT_EQ(post("move", R"({"turn": 1, "cell": 1})"), "not_your_turn");
  protocol.show("X.O .O. ...");
  EXPECT_EQ(post("move", R"({"turn": 1, "cell": 1})"), "not_your_turn");
  EXPECT_EQ(protocol.moves, std::vector{0});
}

TEST_F(WindowTest, AFinishedGameStaysOnShowWithItsLine) {
  open();
  connect();
  protocol.show("XX. OO. O..");
  protocol.show("XXX OO. O..", Status::ganhou);
  protocol.end({});
  run_until(loop, [&] { return window->state().at("link") == "idle"; });
  EXPECT_EQ(window->state().at("view").at("lines"), boost::json::parse("[[0, 1, 2]]"));
  EXPECT_EQ(window->state().at("results"), boost::json::parse(R"({"ganhou": 1})"));
}

TEST_F(WindowTest, TheSliderSetsTheLevelOfTheRobotsNextMove) {
  Robot robot(loop, 10, {}, Chance(1));
  open(&robot);
  connect();
  protocol.show("O.O ... ..X");
  EXPECT_EQ(post("level", R"({"level": 11})"), "bad_request");
  EXPECT_EQ(post("level", R"({"level": 0})"), "ok");
  EXPECT_EQ(post("move", R"({"turn": 1, "cell": 1})"), "not_your_turn");
  run_until(loop, [&] { return !protocol.moves.empty(); });
  EXPECT_EQ(protocol.moves, std::vector{4});
  window.reset();
}

}  // namespace
}  // namespace tabuleiro::velha_player
