#include "network.hpp"

namespace tabuleiro::velha_peer {
namespace {

using RegistryTest = Network;

TEST_F(RegistryTest, ANameIsBoundOnlyIfAbsentAndOnlyToTheCallersHost) {
  Wire& first = dial_registry();
  Wire& second = dial_registry();
  EXPECT_EQ(second.ask("lookup", R"({"name": "X1"})"), "null");
  EXPECT_EQ(first.ask("bind", R"({"name": "X1", "port": 5, "version": 0, "host": "127.0.0.9"})"),
            "true");
  EXPECT_EQ(second.bind("X1", 6), "false");
  EXPECT_EQ(second.ask("lookup", R"({"name": "X1"})"), R"("127.0.0.1:5")");
  EXPECT_EQ(second.bind("O1"), "true");
  EXPECT_EQ(dial_registry().bind("O1"), "false");
}

TEST_F(RegistryTest, ABindBasedOnAStaleListingFails) {
  EXPECT_EQ(dial_registry().ask("bind", R"(["X2", 5, 0])"), "true");
  EXPECT_EQ(dial_registry().ask("bind", R"(["X1", 5, 0])"), "false");
}

TEST_F(RegistryTest, AConnectionHoldsOneNameAndAnONeedsItsX) {
  Wire& peer = dial_registry();
  EXPECT_EQ(peer.bind("O1"), "false");
  EXPECT_EQ(peer.bind("X1"), "true");
  EXPECT_EQ(peer.bind("O1"), "already_bound");
}

TEST_F(RegistryTest, EitherPeersDepartureRemovesBothNamesInOneStep) {
  for (const int leaver : {0, 1}) {
    const std::array pair{&dial_registry(), &dial_registry()};
    pair[0]->bind("X1");
    pair[1]->bind("O1");
    pair[leaver]->hang_up();
    run_until(loop, [&] { return names() != "X1 O1"; });
    EXPECT_EQ(names(), "");
    EXPECT_EQ(pair[1 - leaver]->ask("renew"), R"({"name":null,"paired":false})");
  }
}

TEST_F(RegistryTest, OnlyAGamesOwnPeersRemoveItsNames) {
  Wire& former = dial_registry();
  former.bind("X1");
  EXPECT_EQ(former.ask("unbind", R"(["O1"])"), "null");
  dial_registry().bind("X1");
  Wire& neighbour = dial_registry();
  neighbour.bind("X2");
  EXPECT_EQ(former.ask("unbind", R"(["X1"])"), "not_your_game");
  EXPECT_EQ(neighbour.ask("unbind", R"(["X1"])"), "not_your_game");
  EXPECT_EQ(names(), "X1 X2");
}

TEST_F(RegistryTest, ASilentHolderLosesItsNameAndARenewingOneKeepsIt) {
  restart_registry({.lease = std::chrono::seconds(2)});
  arrive();
  Wire& silent = dial_registry();
  EXPECT_EQ(silent.bind("X2"), "true");
  silent.await_close();
  EXPECT_EQ(names(), "X1");
}

TEST_F(RegistryTest, ConnectionsBeyondTheLimitAreClosed) {
  for (const RegistryLimits& few :
       {RegistryLimits{.most_connections = 1}, RegistryLimits{.most_connections_per_host = 1}}) {
    restart_registry(few);
    Wire& first = dial_registry();
    dial_registry().await_close();
    EXPECT_EQ(first.bind("X1"), "true");
  }
}

TEST_F(RegistryTest, TheCallsOfOneAddressShareARate) {
  restart_registry({.calls = {2, "calls", std::chrono::hours(1), codes::too_many_requests}});
  EXPECT_EQ(dial_registry().ask("lookup", R"(["X1"])"), "null");
  EXPECT_EQ(dial_registry().ask("lookup", R"(["X1"])"), "null");
  EXPECT_EQ(dial_registry().ask("bind", R"(["X1", 5, 0])"), "too_many_requests");
  EXPECT_EQ(names(), "");
}

TEST_F(RegistryTest, BadArgumentsAreRefused) {
  Wire& peer = dial_registry();
  for (const char* params :
       {"[]", R"(["x1", 5, 0])", R"(["X0", 5, 0])", R"(["X01", 5, 0])", R"(["X10000", 5, 0])",
        R"(["X1", 0, 0])", R"(["X1", 65536, 0])", R"(["X1", "5", 0])", R"(["X1", 5])"}) {
    EXPECT_EQ(peer.ask("bind", params), "invalid_params") << params;
  }
  EXPECT_EQ(peer.ask("rebind"), "unknown_method");
  EXPECT_EQ(names(), "");
}

TEST_F(RegistryTest, BadLinesGetTheStandardErrorsAndALongOneEndsTheConnection) {
  Wire& peer = dial_registry();
  const std::vector<std::pair<std::string, int>> cases{
      {"hello", -32700},
      {std::string(500, '['), -32700},
      {"[]", -32600},
      {R"({"id": 1, "method": "list"})", -32600},
      {R"({"jsonrpc": "2.0", "id": 1, "method": 5})", -32600},
  };
  for (const auto& [line, code] : cases) {
    peer.send(line + "\n");
    EXPECT_EQ(peer.receive().at("error").at("code"), code) << line;
  }
  peer.send(
      "\r\n"
      R"({"jsonrpc": "2.0", "method": "bind", "params": ["X1", 5, 0]})"
      "\r\n");
  EXPECT_EQ(peer.ask("renew"), R"({"name":"X1","paired":false})");
  peer.send(std::string(RpcLink::longest_call + 1, ' '));
  EXPECT_EQ(peer.receive().at("error").at("data"), "too_large");
  peer.await_close();
  EXPECT_EQ(names(), "");
}

}  // namespace
}  // namespace tabuleiro::velha_peer
