#include <boost/json/serialize.hpp>

#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

/// A WebSocket as its client sees it.
class TableRoutesTest : public SiteTest {
protected:
  /// A race between Ana and Bia; `fields` are added to its request.
  std::string duel(const std::string& fields = "") {
    std::string path = waiting_table(fields);
    EXPECT_EQ(post(path + "/join", bia, "{}").verdict(), "200");
    return path;
  }
  std::string waiting_table(const std::string& fields) {
    return create_table(ana, R"({"game": "race", "seats": ["me", "open"])" + fields + "}");
  }
  void finish(const std::string& path) {
    EXPECT_EQ(post(path + "/actions", ana, first_move).verdict(), "200");
    EXPECT_EQ(post(path + "/resign", bia, R"({"seat": 1})").verdict(), "200");
  }

  void connect(TestSocket& socket, const std::string& target, const http::TextMap& caller) {
    const http::Request upgrade{
        .method = "GET", .target = target, .headers = caller, .is_websocket = true};
    socket.source = send(upgrade).response.feed(socket);
    server.loop.run_until([&] { return !socket.messages.empty(); });
  }
  /// Sends `text` and returns its reply, as JSON text.
  std::string reply_to(TestSocket& socket, const std::string& text) {
    const auto reply = [&] {
      return std::ranges::find_if(socket.messages,
                                  [](const auto& each) { return each.at("type") == "reply"; });
    };
    socket.messages.clear();
    socket.on_message(text);
    server.loop.run_until([&] { return reply() != socket.messages.end(); });
    return serialize(*reply());
  }

  /// Starts a request, and lets the server get as far with it as it can.
  void start_get(const std::string& target, std::optional<Answer>& answer) {
    site.dispatch({"GET", target}, [&](const http::Response& given) { answer = {given}; });
    server.tick();
  }

  const http::TextMap ana = guest("Ana");
  const http::TextMap bia = guest("Bia");
  const http::TextMap caio = guest("Caio");
  const std::string first_move = R"({"type": "action", "id": 7, "seat": 0, "n": 0, "action": "2"})";
};

TEST_F(TableRoutesTest, ATableIsUnlistedAndUntimedUnlessAsked) {
  const Answer plain = get(duel());
  EXPECT_EQ(plain.at("/listed"), false);
  EXPECT_EQ(plain.at("/clock"), nullptr);
  EXPECT_EQ(plain.at("/time"), nullptr);

  const std::string path = duel(R"(, "listed": true, "clock": {"initial": 60, "increment": 2})");
  server.pass(1500ms);
  const Answer timed = get(path);
  EXPECT_EQ(timed.at("/listed"), true);
  EXPECT_EQ(serialize(timed.at("/clock")), R"({"initial":60,"increment":2})");
  EXPECT_EQ(serialize(timed.at("/time/left_ms")), "[58500,60000]");
}

TEST_F(TableRoutesTest, AClockThatMakesNoSenseIsRefused) {
  for (const std::string clock : {"5", "{}", R"({"minutes": 5})", R"({"turn": 0})",
                                  R"({"turn": 1.5})", R"({"turn": 5, "initial": 5})"}) {
    const std::string body = R"({"game": "race", "seats": ["me", "me"], "clock": )" + clock + "}";
    EXPECT_EQ(post("/api/v1/tables", ana, body).verdict(), "400 bad_request") << clock;
  }
}

TEST_F(TableRoutesTest, AWatchLinkCannotTakeAnInvitedSeat) {
  const std::string path = waiting_table(R"(, "invite_only": true)");
  const auto invite_for = [&](http::TextMap caller) {
    caller["host"] = "club.test";
    return get(path + "/invite", caller);
  };
  const std::string url = invite_for(ana).text("/url");
  const std::string key = url.substr(url.find("?invite=") + 8);
  EXPECT_EQ(invite_for(ana).text("/watch_url") + "?invite=" + key, url);
  EXPECT_THAT(invite_for(caio).response.body + get(path).response.body, Not(HasSubstr(key)));

  EXPECT_EQ(post(path + "/join", caio, "{}").verdict(), "403 bad_invite");
  EXPECT_EQ(post(path + "/join", caio, R"({"invite": "guess"})").verdict(), "403 bad_invite");
  EXPECT_EQ(post(path + "/join", bia, R"({"invite": ")" + key + "\"}").verdict(), "200");
}

TEST_F(TableRoutesTest, APrivateTableShowsNothingToOthersOnAnyRoute) {
  const std::string path = duel(R"(, "spectators": false)");
  finish(path);
  const std::string prefix = "/api/v1/tables/:id";
  int tried = 0;
  for (const std::string& route : site.routes()) {
    const std::size_t start = route.find(prefix);
    if (start == std::string::npos || route.ends_with("/live")) {
      continue;
    }
    const std::string rest = route.substr(start + prefix.size());
    const std::size_t parameter = rest.find(':');
    const std::string target =
        path + (parameter == std::string::npos ? rest : rest.substr(0, parameter) + "0");
    http::TextMap stranger = caio;
    stranger["host"] = "club.test";
    const Answer answer = send(
        {route.substr(0, start - 1), target, stranger,
         R"({"seat": 0, "n": 0, "action": "2", "kind": "rematch", "text": "oi", "on": true})"});
    EXPECT_THAT(answer.verdict(), testing::AnyOf("403 no_spectators", "403 not_your_seat",
                                                 "403 not_host", "409 game_over"))
        << route;
    ++tried;
  }
  EXPECT_GE(tried, 13);
  EXPECT_EQ(get(path + "?after=0").verdict(), "403 no_spectators");
  EXPECT_EQ(get(path + "/record", bia).verdict(), "200");
}

TEST_F(TableRoutesTest, AnOnlookersSocketClosesWhenAPrivateGameStarts) {
  const std::string path = waiting_table(R"(, "spectators": false)");
  TestSocket socket;
  connect(socket, path + "/live?chat=true", caio);
  ASSERT_EQ(post(path + "/join", bia, "{}").verdict(), "200");
  ASSERT_EQ(post(path + "/chat", bia, R"({"text": "oi"})").verdict(), "200");
  finish(path);
  ASSERT_EQ(socket.messages.size(), 2U);
  EXPECT_EQ(socket.messages[1].at_pointer("/error/code"), "no_spectators");
  EXPECT_TRUE(socket.closed);
}

TEST_F(TableRoutesTest, AnOnlookerWhoSitsDownAtAPrivateTableGetsItsChat) {
  const std::string path = waiting_table(R"(, "spectators": false)");
  ASSERT_EQ(post(path + "/chat", ana, R"({"text": "entra"})").verdict(), "200");
  TestSocket socket;
  connect(socket, path + "/live?chat=true", bia);
  ASSERT_EQ(post(path + "/join", bia, "{}").verdict(), "200");
  server.tick();
  ASSERT_EQ(socket.messages.size(), 3U);
  EXPECT_EQ(socket.messages[2].at_pointer("/lines/0/text"), "entra");
}

TEST_F(TableRoutesTest, OffersTravelAsJson) {
  const std::string path = duel();
  ASSERT_EQ(post(path + "/actions", ana, first_move).verdict(), "200");
  EXPECT_EQ(post(path + "/offer", ana, R"({"seat": 0, "kind": "tea"})").verdict(),
            "400 bad_request");
  EXPECT_EQ(post(path + "/offer", ana, R"({"seat": 0, "kind": "takeback"})").verdict(),
            "400 bad_request");
  const Answer offered = post(path + "/offer", ana, R"({"seat": 0, "kind": "takeback", "n": 1})");
  EXPECT_EQ(serialize(offered.at("/offers")), R"([{"kind":"takeback","by":0,"awaiting":[1]}])");
  const Answer declined = post(path + "/decline", bia, R"({"seat": 1, "kind": "takeback"})");
  EXPECT_EQ(serialize(declined.at("/notice")),
            R"({"number":1,"event":"decline","seat":1,"kind":"takeback"})");
  EXPECT_EQ(post(path + "/accept", bia, R"({"seat": 1, "kind": "takeback"})").verdict(),
            "409 no_offer");
}

TEST_F(TableRoutesTest, ChatReachesSocketsThatAskForItWithOneKeyAnAuthor) {
  const std::string path = duel();
  TestSocket chatting;
  TestSocket silent;
  connect(chatting, path + "/live?chat=true", bia);
  connect(silent, path + "/live", bia);
  const Answer said = post(path + "/chat", ana, R"({"text": "oi"})");
  const Answer listed = get(path + "/chat", bia);
  EXPECT_EQ(said.at("/mine"), true);
  EXPECT_EQ(listed.at("/lines/0/mine"), false);
  EXPECT_EQ(chatting.messages.back().at("lines"), listed.at("/lines"));
  EXPECT_EQ(silent.messages.size(), 1U);

  EXPECT_EQ(post(duel() + "/chat", ana, R"({"text": "oi"})").at("/author"), said.at("/author"));
  EXPECT_NE(post(path + "/chat", bia, R"({"text": "oi"})").at("/author"), said.at("/author"));
  EXPECT_EQ(post(path + "/chat/switch", ana, "{}").verdict(), "400 bad_request");
  EXPECT_EQ(post(path + "/chat/switch", ana, R"({"on": false})").at("/chat/on"), false);
}

TEST_F(TableRoutesTest, ALongPollWaitsForAChangeOrForItsPatience) {
  const std::string path = duel();
  EXPECT_EQ(get(path + "?after=0").at("/revision"), 1);
  std::optional<Answer> answer;
  start_get(path + "?after=1", answer);
  server.pass(24s);
  EXPECT_FALSE(answer);
  ASSERT_EQ(post(path + "/actions", ana, first_move).verdict(), "200");
  EXPECT_EQ(answer.value().at("/revision"), 2);

  answer.reset();
  start_get(path + "?after=2&wait=3", answer);
  server.pass(3s);
  EXPECT_EQ(answer.value().at("/revision"), 2);
  EXPECT_EQ(get(path + "?after=2&wait=56").verdict(), "400 bad_request");
  EXPECT_EQ(get(path + "?after=-1").verdict(), "400 bad_request");
  EXPECT_EQ(get("/api/v1/tables/none?after=0").verdict(), "404 not_found");
}

TEST_F(TableRoutesTest, EachActionOnASocketGetsItsReply) {
  TestSocket socket;
  connect(socket, duel() + "/live", ana);
  EXPECT_EQ(reply_to(socket, first_move), R"({"type":"reply","id":7,"revision":2})");
  EXPECT_EQ(socket.messages.back().at_pointer("/table/view"), 2);
  EXPECT_EQ(reply_to(socket, first_move), R"({"type":"reply","id":7,"revision":2})");
  EXPECT_THAT(
      reply_to(socket, R"({"type": "action", "id": "b", "seat": 0, "n": 1, "action": "1"})"),
      HasSubstr(R"("id":"b","error":{"code":"not_your_turn")"));
  for (const char* nonsense :
       {"{", "[]", R"({"type": "dance"})", R"({"id": [1]})", R"({"id": 1e999})"}) {
    EXPECT_THAT(reply_to(socket, nonsense), HasSubstr("bad_request")) << nonsense;
  }
  EXPECT_FALSE(socket.closed);
}

TEST_F(TableRoutesTest, NeitherTheNumberNorTheTextOfChangesTellsOfASecret) {
  const auto heard_during = [&](const std::vector<std::string>& bids) {
    const std::string path = create_table(ana, R"({"game": "bids", "seats": ["me", "open"]})");
    EXPECT_EQ(post(path + "/join", bia, "{}").verdict(), "200");
    std::array<TestSocket, 2> sockets;
    connect(sockets[0], path + "/live?changes=true", bia);
    connect(sockets[1], path + "/live?changes=true", caio);
    for (std::size_t number = 0; number < bids.size(); ++number) {
      const boost::json::object bid{{"seat", 0}, {"n", number}, {"action", bids[number]}};
      EXPECT_EQ(post(path + "/actions", ana, serialize(bid)).verdict(), "200");
    }
    std::vector<boost::json::value> heard;
    for (const TestSocket& socket : sockets) {
      heard.insert(heard.end(), socket.messages.begin() + 1, socket.messages.end());
    }
    return heard;
  };
  const auto heard = heard_during({"0"});
  ASSERT_EQ(heard.size(), 2U);
  EXPECT_EQ(heard[0].at("type"), "table_changes");
  EXPECT_EQ(heard_during({"3", "1", "2", "0"}), heard);
}

TEST_F(TableRoutesTest, ASocketThatAsksForGamesHearsOfTheCallersOthersAlone) {
  const std::string path = duel();
  TestSocket socket;
  TestSocket stranger;
  connect(socket, path + "/live?games=true", bia);
  connect(stranger, path + "/live?games=true", {});
  const auto lists = [&](const TestSocket& at) {
    server.tick();
    std::vector<boost::json::value> found = at.messages;
    std::erase_if(found, [](const auto& each) { return each.at("type") != "games"; });
    return found;
  };
  ASSERT_EQ(lists(socket).size(), 1U);
  EXPECT_EQ(serialize(lists(socket)[0].at("games")), "[]");

  const std::string other = duel();
  finish(path);
  ASSERT_EQ(post(other + "/actions", ana, first_move).verdict(), "200");
  const auto heard = lists(socket);
  ASSERT_EQ(heard.back().at("games"), get("/api/v1/me/games", bia).at("/games"));
  EXPECT_EQ(heard.back().at_pointer("/games/0/my_turn"), true);
  EXPECT_LE(heard.size(), 3U);
  EXPECT_THAT(lists(stranger), testing::IsEmpty());
}

TEST_F(TableRoutesTest, ASocketActsOnlyWithALiveTokenOfTheSeat) {
  const std::string path = duel();
  TestSocket spectator;
  TestSocket opponent;
  TestSocket logged_out;
  connect(spectator, path + "/live", {});
  connect(opponent, path + "/live", bia);
  connect(logged_out, path + "/live", ana);
  ASSERT_EQ(post("/api/v1/logout", ana, "{}").verdict(), "200");
  EXPECT_THAT(reply_to(spectator, first_move), HasSubstr("unauthorized"));
  EXPECT_THAT(reply_to(opponent, first_move), HasSubstr("not_your_seat"));
  EXPECT_THAT(reply_to(logged_out, first_move), HasSubstr("unauthorized"));
}

TEST_F(TableRoutesTest, AnActionOutlivesTheSocketThatSentIt) {
  const std::string path = duel();
  {
    TestSocket socket;
    connect(socket, path + "/live", ana);
    socket.on_message(first_move);
  }
  EXPECT_EQ(get(path + "?after=1").at("/view"), 2);
}

TEST_F(TableRoutesTest, AnUploadedRecordReplaysAndCountsForNobody) {
  const club::Player davi = server.loop
                                .await<club::Player>([&](const auto& reply) {
                                  server.club.roster.add("davi", "Davi", reply);
                                })
                                .value();
  const std::string path = waiting_table("");
  ASSERT_TRUE(server.join(get(path).text("/id"), davi.user()));
  EXPECT_EQ(get(path + "/record").verdict(), "409 not_over");
  ASSERT_EQ(post(path + "/actions", ana, first_move).verdict(), "200");
  ASSERT_EQ(post(path + "/resign", ana, R"({"seat": 0})").verdict(), "200");
  const std::string profile = get("/api/v1/players/davi").response.body;
  const Answer record = get(path + "/record");
  EXPECT_THAT(record.header("Content-Disposition"), HasSubstr("attachment; filename=\"race-"));

  EXPECT_EQ(post("/api/v1/records", {}, record.response.body).verdict(), "401 unauthorized");
  const std::string copy =
      "/api/v1/tables/" + post("/api/v1/records", caio, record.response.body).text("/id");
  server.sweep();
  EXPECT_EQ(get(copy).at("/imported"), true);
  EXPECT_EQ(serialize(get(copy).at("/seats/1")), R"({"kind":"person","name":"davi"})");
  EXPECT_EQ(get(copy + "/steps/0").at("/view"), 0);
  EXPECT_EQ(get(copy + "/steps/1").at("/ending"), "resignation");
  EXPECT_EQ(get(copy + "/steps/x").verdict(), "400 bad_request");
  EXPECT_EQ(get("/api/v1/players/davi").response.body, profile);
}

}  // namespace
}  // namespace tabuleiro
