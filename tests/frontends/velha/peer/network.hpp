#pragma once

#include <deque>
#include <list>

#include <gtest/gtest.h>

#include "frontends/velha/peer/peer.hpp"
#include "frontends/velha/peer/registry.hpp"
#include "test_player/test_player.hpp"

namespace tabuleiro::velha_peer {

using velha_player::run_until;
using velha_player::Status;

/// One end of a connection, on which the test writes and reads JSON-RPC by hand.
class Wire {
public:
  Wire(net::EventLoop& loop, net::Connection connection);

  void send(const std::string& bytes) { connection_.send(bytes); }
  void request(const std::string& method, const std::string& params);
  void answer(const boost::json::value& request, const std::string& member = R"("result": null)");
  boost::json::value receive();
  /// The result as JSON text, or the name of the error.
  std::string ask(const std::string& method, const std::string& params = "{}");
  /// Binds under the present version.
  std::string bind(const std::string& name, int port = 1);

  void hang_up() { connection_.close(); }
  void await_close();
  int port() const { return connection_.local().port; }

private:
  net::EventLoop& loop_;
  net::Connection connection_;
  std::string unread_;
  bool is_closed_ = false;
};

/// A real peer whose moves the test makes.
struct TestPeer {
  std::string name() const { return player.shown.empty() ? "" : player.shown.back().name; }

  velha_player::TestPlayer player;
  std::optional<Result<>> outcome;
  std::unique_ptr<velha_player::Session> session;
};

/// A registry on loopback, and whoever the test connects to it.
struct Network : testing::Test {
  Network() { restart_registry({}); }

  void restart_registry(const RegistryLimits& registry_limits);
  Wire& dial(const net::HostPort& address);
  Wire& dial_registry() { return dial(registry->address()); }
  /// Binds `name` to a port that the test listens on, and returns the connection that holds it.
  Wire& pose_as(const std::string& name);
  /// The next connection to that port.
  Wire& accept();

  TestPeer& start_peer();
  /// Starts a peer and waits until it has a name.
  TestPeer& arrive();
  void await(TestPeer& peer, Status status);
  void play(TestPeer& peer, int cell);

  /// Such as "X1 X2 O1".
  std::string names() const;
  void await_names(const std::string& expected);
  net::HostPort address_of(const std::string& name) const;

  net::EventLoop loop;
  PeerLimits limits{.renew_interval = std::chrono::milliseconds(10)};
  std::optional<Registry> registry;
  std::optional<net::Acceptor> door;
  std::deque<net::Connection> at_the_door;
  std::list<Wire> wires;
  std::list<TestPeer> peers;
};

}  // namespace tabuleiro::velha_peer
