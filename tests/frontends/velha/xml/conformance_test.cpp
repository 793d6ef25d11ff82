// The protocol as a client sees it. Every line is compared byte for byte, so the exchange that
// follows a step also shows that nothing extra was sent.

#include <set>

#include <gtest/gtest.h>

#include "running_server.hpp"

namespace tabuleiro::velha_xml {
namespace {

/// The parameter is whether the server has a single table.
class XmlConformance : public testing::TestWithParam<bool> {
protected:
  RunningServer server{{.single_table = GetParam()}};
};

INSTANTIATE_TEST_SUITE_P(Tables, XmlConformance, testing::Bool(),
                         [](const auto& mode) { return mode.param ? "Single" : "Many"; });

TEST_P(XmlConformance, GamesEndByTheRulesAndAreThenClosed) {
  WireGame(server).finish("03142", "ganhou", "perdeu");
  WireGame(server).finish("012345768", "ganhou", "perdeu");
  WireGame(server).finish("012435768", "empate", "empate");
}

TEST_P(XmlConformance, EveryValidSpellingIsPlayed) {
  for (const Spelling& spelling : valid_spellings()) {
    SCOPED_TRACE(spelling.name);
    WireGame game(server);
    game.mover->send(spelling.as(game.mover->mark));
    ASSERT_NO_THROW(game.expect_played(4));
    game.play(0);
    game.play(8);
  }
}

TEST_P(XmlConformance, ThePlayerOnTurnIsAskedAgainAfterAnyMistake) {
  WireGame game(server);
  for (const Spelling& spelling : invalid_spellings()) {
    ASSERT_NO_THROW(game.expect_refused(spelling.as(game.mover->mark))) << spelling.name;
  }
  game.expect_refused(wire_line(game.mover->mark, "jogue"));
  game.expect_refused(game.other->move(4));
  game.play(4);
  game.expect_refused(game.mover->move(4));
  game.play(0);
  game.expect_refused(game.mover->move(4));
  game.play(8);
}

TEST_P(XmlConformance, ThePlayerOffTurnIsToldToWaitWhateverItSends) {
  WireGame game(server);
  for (const std::string& bytes : {game.other->move(4), game.mover->move(4), {"not xml\n"}}) {
    game.other->send(bytes);
    game.other->expect("aguarde");
  }
  game.play(4);
}

TEST_P(XmlConformance, TheBoardThatAClientSendsIsIgnored) {
  WireGame game(server);
  const std::string forged =
      std::string(2, game.mover->mark) + "." + std::string(6, game.other->mark);
  game.mover->send(wire_line(game.mover->mark, "jogue", "2", forged));
  game.expect_played(2);
}

TEST_P(XmlConformance, ClosingOnOrOffTurnGivesAWalkOver) {
  for (const bool mover_leaves : {true, false}) {
    WireGame game(server);
    game.play(4);
    (mover_leaves ? game.mover : game.other)->close();
    WireClient& stayer = *(mover_leaves ? game.other : game.mover);
    stayer.expect("wo", game.board);
    stayer.expect_close();
  }
}

TEST_P(XmlConformance, HalfClosingOrEndlessTextIsLeaving) {
  for (const bool half_closes : {true, false}) {
    const WireGame game(server);
    half_closes ? game.mover->half_close() : game.mover->send("<" + std::string(5000, 'a'));
    game.other->expect("wo");
    game.mover->expect_close();
  }
}

TEST_P(XmlConformance, MessagesAreIgnoredWhileAlone) {
  auto alone = arrive(server);
  alone->send(alone->move(4));
  server.await_log("ignored: there is no opponent yet");
  WireGame(server, std::move(alone)).play(4);
}

TEST_P(XmlConformance, AMessageMayComeAByteAtATime) {
  WireGame game(server);
  for (const char byte : game.mover->move(4)) {
    game.mover->send({byte});
    server.on_loop([](club::Club&, Server&) {});
  }
  game.expect_played(4);
  game.play(0);
}

TEST_P(XmlConformance, TwoMessagesInOneSegmentAreAnsweredInOrder) {
  WireGame game(server);
  game.expect_refused(game.mover->move(9) + game.mover->move(4));
  game.expect_played(4);
  game.mover->send(game.mover->move(0) + game.mover->move(1));
  game.expect_played(0);
  game.other->expect("aguarde", game.board);
}

TEST_P(XmlConformance, TheResultArrivesDespiteInputThatWasNeverRead) {
  WireGame game(server);
  for (const int cell : {0, 3, 1, 4}) {
    game.play(cell);
  }
  game.mover->send(game.mover->move(2) + std::string(60'000, 'a'));
  game.expect_played(2, "ganhou", "perdeu");
  game.other->expect_close();
}

TEST_P(XmlConformance, ClientsThatReconnectAtOnceAreNeverDroppedNorGivenAFalseWalkOver) {
  for (int round = 0; round < 10; ++round) {
    arrive(server).reset();
    WireGame(server).play(4);
  }
}

TEST(XmlServer, MarksAndStartersAreDrawnIndependently) {
  const RunningServer server;
  std::set<std::pair<char, char>> opener_and_starter;
  for (int round = 0; round < 200 && opener_and_starter.size() < 4; ++round) {
    auto opener = arrive(server);
    const char mark = opener->mark;
    opener_and_starter.emplace(mark, WireGame(server, std::move(opener)).mover->mark);
  }
  EXPECT_EQ(opener_and_starter.size(), 4);
}

TEST(XmlServer, ArrivalsArePairedTwoByTwo) {
  const RunningServer server;
  WireGame first(server);
  WireGame second(server);
  first.play(4);
  second.finish("03142", "ganhou", "perdeu");
  first.play(0);
}

TEST(XmlServer, ASingleTableDropsAThirdClientWithNoBytes) {
  const RunningServer server({.single_table = true});
  WireGame game(server);
  game.play(4);
  WireClient(server.port()).expect_close();
  game.play(0);
}

TEST(XmlServer, AConnectionPastItsAddressesRateIsDroppedWithNoBytes) {
  const RunningServer server({.connections = {2, "connections"}});
  WireGame game(server);
  WireClient(server.port()).expect_close();
  game.finish("03142", "ganhou", "perdeu");
}

TEST(XmlServer, AMessagePastItsAddressesRateDropsItsSender) {
  const RunningServer server({.messages = {5, "messages"}});
  WireGame(server).finish("03142", "ganhou", "perdeu");
  const auto late = arrive(server);
  late->send("one more\n");
  late->expect_close();
}

TEST(XmlServer, OnlyThePlayerOnTurnCanBeTooSilent) {
  RunningServer server({.silence_limit = std::chrono::milliseconds(50)});
  const auto first = arrive(server);
  const auto second = arrive(server);
  const auto alone = arrive(server);
  std::set<std::string> heard;
  for (WireClient* client : {first.get(), second.get()}) {
    const std::string line = client->line();
    heard.insert(line == wire_line(client->mark, "wo") ? "wo" : line);
    client->expect_close();
  }
  EXPECT_TRUE(heard.contains("wo"));
  EXPECT_TRUE(heard.contains(wire_line('X', "jogue")) || heard.contains(wire_line('O', "jogue")));
  EXPECT_NE(arrive(server)->mark, alone->mark);
  EXPECT_FALSE(alone->line().empty());
}

TEST(XmlServer, TheLogShowsEachMessageEscapedAndWhyItWasRefused) {
  RunningServer server;
  WireGame game(server);
  game.expect_refused("\x1B[2J\xFF\\\r\n");
  EXPECT_TRUE(server.await_log(" -> ").ends_with(R"( -> \x1B[2J\xFF\\\r)"));
  server.await_log("refused: malformed XML");
  game.play(4);
  game.expect_refused(game.mover->move(4));
  server.await_log("refused: cell 4 is occupied");
  server.await_log("<status>jogue</status>");
}

}  // namespace
}  // namespace tabuleiro::velha_xml
