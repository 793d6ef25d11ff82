#include "frontends/velha/peer/waiting_room.hpp"

#include <fmt/format.h>

namespace tabuleiro::velha_peer {

WaitingRoom::WaitingRoom(net::Acceptor acceptor, Name name, RegistryClient& registry,
                         OnOpponent on_opponent)
    : acceptor_(std::move(acceptor)),
      name_(name),
      registry_(registry),
      on_opponent_(std::move(on_opponent)) {
  acceptor_.accept([this](net::Connection connection) { admit(std::move(connection)); });
}

void WaitingRoom::admit(net::Connection connection) {
  if (callers_.size() == most_callers) {
    const auto idlest = std::ranges::find_if(
        callers_, [](const auto& entry) { return !entry.second.is_being_checked; });
    if (idlest == callers_.end()) {
      return;
    }
    callers_.erase(idlest);
  }
  const std::uint64_t id = ++last_id_;
  const auto on_close = [this, id] {
    if (!callers_.at(id).is_being_checked) {
      callers_.erase(id);
    }
  };
  callers_[id].link = std::make_unique<RpcLink>(
      std::move(connection),
      RpcLink::Events{[this, id](const Call& call) { on_call(id, call); }, on_close});
}

void WaitingRoom::on_call(std::uint64_t id, const Call& call) {
  Caller& caller = callers_.at(id);
  if (call.method != "comece" || caller.is_being_checked) {
    caller.link->answer(call, refuse(not_your_opponent, "no game has begun on this connection"));
  } else if (call.integer("ID", 0) != name_.game) {
    caller.link->answer(call, refuse(invalid_params, fmt::format("ID must be {}", name_.game)));
  } else {
    caller.is_being_checked = true;
    registry_.lookup(name_.partner(),
                     [this, id, call](const auto& opponent) { judge(id, call, opponent); });
  }
}

void WaitingRoom::judge(std::uint64_t id, const Call& comece,
                        const std::optional<net::HostPort>& opponent) {
  std::unique_ptr<RpcLink> link = std::move(callers_.extract(id).mapped().link);
  if (!link->is_open() || link->peer() != opponent) {
    link->answer(comece, refuse(not_your_opponent,
                                fmt::format("{} is not bound to {}", to_string(name_.partner()),
                                            to_string(link->peer()))));
    return;
  }
  link->answer(comece, boost::json::value());
  std::exchange(on_opponent_, nullptr)(std::move(link));
}

}  // namespace tabuleiro::velha_peer
