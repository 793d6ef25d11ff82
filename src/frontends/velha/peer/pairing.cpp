#include "frontends/velha/peer/pairing.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "frontends/velha/player/session.hpp"
#include "net/host_port.hpp"

namespace tabuleiro::velha_peer {
namespace {

constexpr const char* on_another_network =
    "it reaches the registry by another network; to meet, give both peers the registry's network "
    "address";

}  // namespace

Pairing::Pairing(net::EventLoop& loop, RegistryClient& registry, const PeerLimits& limits,
                 Events events)
    : loop_(loop),
      registry_(registry),
      limits_(limits),
      events_(std::move(events)),
      dialler_(loop),
      handshake_(loop) {
  scan();
}

void Pairing::on_status(PairingStatus status) {
  if (room_ && status == PairingStatus::nameless) {
    scan();
  } else if (room_ && status == PairingStatus::paired && !std::exchange(expects_comece_, true)) {
    handshake_.start(limits_.handshake, [this] { scan(); });
  }
}

void Pairing::scan() {
  registry_.forget_calls();
  handshake_.cancel();
  expects_comece_ = false;
  candidate_.reset();
  acceptor_.reset();
  room_.reset();
  if (const auto held = std::exchange(name_, std::nullopt)) {
    registry_.unbind(*held);
  }
  registry_.list([this](const Listing& listing) { choose_game(listing); });
}

void Pairing::choose_game(const Listing& listing) {
  std::map<std::string, std::string> still_waiting;
  for (const auto& [name, address] : listing.names) {
    if (name.mark != Mark::X || listing.names.contains(name.partner())) {
      continue;
    }
    // Another computer's loopback address would lead to some other program on this one.
    if (is_loopback(address) != is_loopback(registry_.local())) {
      passed_over_[to_string(address)] = on_another_network;
    }
    const auto passed = passed_over_.find(to_string(address));
    if (passed == passed_over_.end()) {
      approach(name.partner(), address, listing.version);
      return;
    }
    still_waiting.insert(*passed);
  }
  passed_over_ = std::move(still_waiting);

  Name name{Mark::X, 1};
  while (listing.names.contains(name)) {
    ++name.game;
  }
  open_game(name, listing.version);
}

void Pairing::open_game(Name name, int version) {
  auto acceptor = net::Acceptor::open(loop_, {.host = registry_.local().host, .port = 0});
  if (!acceptor) {
    std::exchange(events_, {}).on_failure({velha_player::unreachable, acceptor.error().message});
    return;
  }
  acceptor_.emplace(std::move(*acceptor));
  registry_.bind(name, acceptor_->local().port, version, [this, name](bool is_bound) {
    if (!is_bound) {
      scan();
      return;
    }
    for (const auto& [address, cause] : passed_over_) {
      spdlog::warn("passed over the peer waiting at {}: {}", address, cause);
    }
    name_ = name;
    room_.emplace(std::move(*acceptor_), name, registry_,
                  [this](std::unique_ptr<RpcLink> opponent) { finish(std::move(opponent)); });
    events_.on_waiting(name);
  });
}

void Pairing::approach(Name name, const net::HostPort& address, int version) {
  dialler_.dial(address, limits_.handshake, [=, this](Result<net::Connection> connection) {
    if (!connection) {
      give_up_on(address, connection.error().message);
    } else if (connection->local().host != registry_.local().host) {
      give_up_on(address, on_another_network);
    } else {
      claim_seat(name, address, std::move(*connection), version);
    }
  });
}

void Pairing::claim_seat(Name name, const net::HostPort& address, net::Connection connection,
                         int version) {
  const auto on_trouble = [this, address] { give_up_on(address, "it hung up, or is not a peer"); };
  candidate_ = std::make_unique<RpcLink>(
      std::move(connection),
      RpcLink::Events{[on_trouble](const Call&) { on_trouble(); }, on_trouble, on_trouble});
  name_ = name;
  // Binding this connection's own port is what lets X tell its opponent from a stranger.
  registry_.bind(name, candidate_->local().port, version, [this, address](bool is_bound) {
    if (is_bound) {
      start_game(address);
    } else {
      name_.reset();
      scan();
    }
  });
}

void Pairing::start_game(const net::HostPort& address) {
  ++attempted_starts_;
  handshake_.start(limits_.handshake,
                   [this, address] { give_up_on(address, "it did not answer comece"); });
  candidate_->call("comece", {{"ID", name_->game}}, [this, address](const auto& answer) {
    if (answer) {
      finish(std::move(candidate_));
    } else {
      give_up_on(address, "it refused comece: " + answer.error().message);
    }
  });
}

void Pairing::give_up_on(const net::HostPort& address, const std::string& cause) {
  if (attempted_starts_ == most_failed_starts) {
    const auto message = fmt::format("{} waiting peers would not start a game; of the last, {}",
                                     most_failed_starts, cause);
    std::exchange(events_, {}).on_failure({velha_player::unreachable, message});
    return;
  }
  passed_over_[to_string(address)] = cause;
  scan();
}

void Pairing::finish(std::unique_ptr<RpcLink> opponent) {
  std::exchange(events_, {}).on_paired(*name_, std::move(opponent));
}

}  // namespace tabuleiro::velha_peer
