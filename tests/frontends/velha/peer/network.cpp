#include "network.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/format.h>

namespace tabuleiro::velha_peer {

Wire::Wire(net::EventLoop& loop, net::Connection connection)
    : loop_(loop), connection_(std::move(connection)) {
  connection_.start({[this](std::string_view bytes) { unread_ += bytes; },  //
                     [this] { is_closed_ = true; }});
}

void Wire::request(const std::string& method, const std::string& params) {
  send(fmt::format(R"({{"jsonrpc": "2.0", "id": 7, "method": "{}", "params": {}}})", method,
                   params) +
       "\n");
}

void Wire::answer(const boost::json::value& request, const std::string& member) {
  const std::string id = boost::json::serialize(request.at("id"));
  send(fmt::format(R"({{"jsonrpc": "2.0", "id": {}, {}}})", id, member) + "\n");
}

boost::json::value Wire::receive() {
  run_until(loop_, [this] { return is_closed_ || unread_.find('\n') != std::string::npos; });
  const std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return boost::json::parse(line);
}

std::string Wire::ask(const std::string& method, const std::string& params) {
  request(method, params);
  const boost::json::object reply = receive().as_object();
  return reply.contains("error") ? reply.at("error").at("data").as_string().c_str()
                                 : boost::json::serialize(reply.at("result"));
}

std::string Wire::bind(const std::string& name, int port) {
  const std::int64_t version = boost::json::parse(ask("list")).at("version").as_int64();
  return ask("bind", fmt::format(R"(["{}", {}, {}])", name, port, version));
}

void Wire::await_close() {
  run_until(loop_, [this] { return is_closed_; });
}

void Network::restart_registry(const RegistryLimits& registry_limits) {
  registry.emplace(loop, net::Acceptor::open(loop, {}).value(), registry_limits);
}

Wire& Network::dial(const net::HostPort& address) {
  std::optional<Result<net::Connection>> dialled;
  net::Dialler dialler(loop);
  dialler.dial(address, std::chrono::minutes(1),
               [&](Result<net::Connection> connection) { dialled.emplace(std::move(connection)); });
  run_until(loop, [&] { return dialled.has_value(); });
  return wires.emplace_back(loop, std::move(dialled->value()));
}

Wire& Network::pose_as(const std::string& name) {
  door.emplace(net::Acceptor::open(loop, {}).value());
  door->accept(
      [this](net::Connection connection) { at_the_door.push_back(std::move(connection)); });
  Wire& holder = dial_registry();
  EXPECT_EQ(holder.bind(name, door->local().port), "true");
  return holder;
}

Wire& Network::accept() {
  run_until(loop, [this] { return !at_the_door.empty(); });
  Wire& wire = wires.emplace_back(loop, std::move(at_the_door.front()));
  at_the_door.pop_front();
  return wire;
}

TestPeer& Network::start_peer() {
  TestPeer& peer = peers.emplace_back();
  peer.session = peer_sessions(limits)(loop, registry->address(), peer.player,
                                       [&peer](const Result<>& end) { peer.outcome = end; });
  return peer;
}

TestPeer& Network::arrive() {
  TestPeer& peer = start_peer();
  run_until(loop, [&] { return !peer.name().empty(); });
  return peer;
}

void Network::await(TestPeer& peer, Status status) {
  run_until(loop, [&] { return peer.player.is_at(status) || peer.outcome; });
  ASSERT_TRUE(peer.player.is_at(status));
}

void Network::play(TestPeer& peer, int cell) {
  await(peer, Status::jogue);
  std::exchange(peer.player.play, nullptr)({cell});
}

std::string Network::names() const {
  std::string text;
  for (const auto& entry : registry->listing().names) {
    text += (text.empty() ? "" : " ") + to_string(entry.first);
  }
  return text;
}

void Network::await_names(const std::string& expected) {
  run_until(loop, [&] { return names() == expected; });
}

net::HostPort Network::address_of(const std::string& name) const {
  return registry->listing().names.at(*parse_name(name));
}

}  // namespace tabuleiro::velha_peer
