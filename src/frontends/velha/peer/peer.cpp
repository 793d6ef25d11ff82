#include "frontends/velha/peer/peer.hpp"

#include <fmt/format.h>

#include "frontends/velha/peer/pairing.hpp"
#include "frontends/velha/peer/peer_game.hpp"

namespace tabuleiro::velha_peer {
namespace {

using velha_player::Player;
using velha_player::SessionEnded;

/// Goes through three stages: dialling the registry, pairing, and the game.
class Peer final : public velha_player::Session {
public:
  Peer(net::EventLoop& loop, const net::HostPort& registry_address, const PeerLimits& limits,
       Player& player, SessionEnded ended)
      : loop_(loop),
        registry_address_(registry_address),
        limits_(limits),
        player_(player),
        ended_(std::move(ended)),
        dialler_(loop) {
    dialler_.dial(registry_address, limits.registry, [this](Result<net::Connection> connection) {
      if (connection) {
        pair(std::move(*connection));
      } else {
        fail({velha_player::unreachable, connection.error().message});
      }
    });
  }

private:
  void pair(net::Connection connection) {
    registry_.emplace(
        loop_, std::move(connection), limits_,
        RegistryClient::Events{.on_status = std::bind_front(&Peer::on_status, this),
                               .on_lost = std::bind_front(&Peer::on_registry_lost, this)});
    pairing_.emplace(loop_, *registry_, limits_,
                     Pairing::Events{.on_waiting = std::bind_front(&Peer::show_waiting, this),
                                     .on_paired = std::bind_front(&Peer::play, this),
                                     .on_failure = std::bind_front(&Peer::fail, this)});
  }

  void on_status(PairingStatus status) {
    if (pairing_) {
      pairing_->on_status(status);
    }
  }

  void on_registry_lost(const std::string& cause) {
    if (pairing_) {
      fail({velha_player::connection_lost,
            fmt::format("lost the registry at {} before an opponent came: {}",
                        to_string(registry_address_), cause)});
    }
  }

  void show_waiting(Name name) { player_.show({.mark = name.mark, .name = to_string(name)}, {}); }

  void play(Name name, std::unique_ptr<RpcLink> opponent) {
    pairing_.reset();
    peer_game_.emplace(loop_, std::move(opponent), name, player_, limits_.move,
                       PeerGame::Events{.on_decided = [this, name] { registry_->unbind(name); },
                                        .on_finished = [this] { ended_({}); }});
  }

  void fail(const Refusal& failure) {
    pairing_.reset();
    ended_(refuse(failure));
  }

  net::EventLoop& loop_;
  net::HostPort registry_address_;
  PeerLimits limits_;
  Player& player_;
  SessionEnded ended_;
  net::Dialler dialler_;
  std::optional<RegistryClient> registry_;
  std::optional<Pairing> pairing_;
  std::optional<PeerGame> peer_game_;
};

}  // namespace

velha_player::StartSession peer_sessions(const PeerLimits& limits) {
  return [limits](net::EventLoop& loop, const net::HostPort& registry, Player& player,
                  SessionEnded ended) {
    return std::make_unique<Peer>(loop, registry, limits, player, std::move(ended));
  };
}

}  // namespace tabuleiro::velha_peer
