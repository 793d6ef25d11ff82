#include "frontends/velha/peer/pairing.hpp"

#include <set>

#include "network.hpp"

namespace tabuleiro::velha_peer {
namespace {

using PairingTest = Network;

constexpr std::chrono::milliseconds short_handshake{500};

TEST_F(PairingTest, FiveArrivalsInTurnMakeTwoGamesAndAWaitingX) {
  for (const char* name : {"X1", "O1", "X2", "O2", "X3"}) {
    EXPECT_EQ(arrive().name(), name);
  }
}

TEST_F(PairingTest, SimultaneousArrivalsAllPairUp) {
  for (int count = 0; count < 12; ++count) {
    start_peer();
  }
  std::set<std::string> taken;
  for (TestPeer& peer : peers) {
    run_until(loop,
              [&] { return peer.name().starts_with('O') || peer.player.is_at(Status::jogue); });
    taken.insert(peer.name());
  }
  EXPECT_EQ(taken.size(), 12U);
  EXPECT_EQ(names(), "X1 X2 X3 X4 X5 X6 O1 O2 O3 O4 O5 O6");
}

TEST_F(PairingTest, AWaitingXIsPreferredToAFreeLowerGame) {
  TestPeer& first = arrive();
  arrive();
  arrive();
  first.session.reset();
  await_names("X2");
  EXPECT_EQ(arrive().name(), "O2");
}

TEST_F(PairingTest, AnXThatLeavesWhileWaitingLeavesNoName) {
  arrive().session.reset();
  await_names("");
  EXPECT_EQ(arrive().name(), "X1");
}

TEST_F(PairingTest, AnXThatCannotBeDialledIsPassedOver) {
  pose_as("X1");
  door.reset();
  EXPECT_EQ(arrive().name(), "X2");
  EXPECT_EQ(arrive().name(), "O2");
}

TEST_F(PairingTest, WhenComeceIsRefusedBothNamesAreReleasedAndTheScanRestarts) {
  pose_as("X1");
  TestPeer& peer = start_peer();
  Wire& x = accept();
  x.answer(x.receive(), R"("error": {"code": -32000, "message": "no"})");
  await(peer, Status::aguarde);
  EXPECT_EQ(peer.name(), "X1");
  EXPECT_EQ(names(), "X1");
}

TEST_F(PairingTest, AnXThatNeverAnswersComeceLosesItsName) {
  limits.handshake = short_handshake;
  Wire& frozen = pose_as("X1");
  EXPECT_EQ(arrive().name(), "X1");
  EXPECT_EQ(frozen.ask("renew"), R"({"name":null,"paired":false})");
}

TEST_F(PairingTest, AnOThatNeverCallsComeceLosesItsName) {
  limits.handshake = short_handshake;
  TestPeer& x = arrive();
  EXPECT_EQ(dial_registry().bind("O1"), "true");
  await_names("X1");
  EXPECT_EQ(arrive().name(), "O1");
  await(x, Status::jogue);
}

TEST_F(PairingTest, AnXWhoseOCrashedBeforeComeceWaitsAgain) {
  TestPeer& x = arrive();
  Wire& crashing = dial_registry();
  crashing.bind("O1");
  crashing.hang_up();
  await_names("X1");
  arrive();
  await(x, Status::jogue);
}

TEST_F(PairingTest, ACallMadeTheMomentThatXIsBoundIsServed) {
  Wire& names_of_o = dial_registry();
  TestPeer& x = start_peer();
  await_names("X1");
  EXPECT_TRUE(x.player.shown.empty());
  Wire& o = dial(address_of("X1"));
  names_of_o.bind("O1", o.port());
  EXPECT_EQ(o.ask("comece", R"({"ID": 1})"), "null");
}

TEST_F(PairingTest, AStrangerCanNeitherStartNorPlayNorEndTheGame) {
  TestPeer& x = arrive();
  Wire& o = dial(address_of("X1"));
  dial_registry().bind("O1", o.port());
  Wire& stranger = dial(address_of("X1"));
  EXPECT_EQ(stranger.ask("jogueiEm", R"([4, "O"])"), "not_your_opponent");
  EXPECT_EQ(stranger.ask("parceiroSaiu"), "not_your_opponent");
  EXPECT_EQ(stranger.ask("comece", "[2]"), "invalid_params");
  EXPECT_EQ(stranger.ask("comece", "[1]"), "not_your_opponent");
  EXPECT_EQ(x.player.shown.size(), 1U);

  Wire& lurker = dial(address_of("X1"));
  EXPECT_EQ(o.ask("comece", "[1]"), "null");
  lurker.await_close();
  EXPECT_EQ(o.ask("comece", "[1]"), "already_started");
  EXPECT_TRUE(x.player.is_at(Status::jogue));
}

TEST_F(PairingTest, IdleCallersCannotKeepTheOpponentOut) {
  TestPeer& x = arrive();
  Wire& oldest = dial(address_of("X1"));
  for (std::size_t count = 0; count < WaitingRoom::most_callers; ++count) {
    dial(address_of("X1"));
  }
  oldest.await_close();
  arrive();
  await(x, Status::jogue);
}

TEST_F(PairingTest, AWaitingPeerReportsTheLossOfTheRegistry) {
  TestPeer& x = arrive();
  registry.reset();
  run_until(loop, [&] { return x.outcome.has_value(); });
  EXPECT_EQ(x.outcome->error().code, velha_player::connection_lost);
}

TEST_F(PairingTest, AnotherKindOfServerIsNotTakenForARegistry) {
  pose_as("X1");
  for (const char* line : {"<JogoDaVelha/>\n", R"({"jsonrpc":"2.0","id":2,"result":{}})"
                                               "\n"}) {
    TestPeer peer;
    peer.session = peer_sessions(limits)(loop, door->local(), peer.player,
                                         [&](const Result<>& end) { peer.outcome = end; });
    accept().send(line);
    run_until(loop, [&] { return peer.outcome.has_value(); });
    EXPECT_TRUE(peer.outcome->error().message.ends_with("it does not answer as a registry does"));
  }
}

}  // namespace
}  // namespace tabuleiro::velha_peer
