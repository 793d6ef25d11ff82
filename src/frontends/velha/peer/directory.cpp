#include "frontends/velha/peer/directory.hpp"

#include <limits>

namespace tabuleiro::velha_peer {

Result<bool> Directory::bind(Holder holder, Name name, const net::HostPort& address, int version) {
  if (const auto held = name_held_by(holder)) {
    return refuse(already_bound, "this connection already holds " + to_string(*held));
  }
  const bool lacks_x = name.mark == Mark::O && !listing_.names.contains(name.partner());
  if (listing_.names.contains(name) || lacks_x || version != listing_.version) {
    return false;
  }
  listing_.names[name] = address;
  holders_[holder] = name;
  if (name.mark == Mark::X) {
    listing_.version = listing_.version % std::numeric_limits<int>::max() + 1;
  }
  return true;
}

Result<> Directory::unbind(Holder holder, Name name) {
  const auto held = name_held_by(holder);
  if (!held || held->game != name.game) {
    return refuse(not_your_game, "only a game's own peers may remove its names");
  }
  release(holder);
  return {};
}

void Directory::release(Holder holder) {
  if (const auto held = name_held_by(holder)) {
    listing_.names.erase(*held);
    listing_.names.erase(held->partner());
    std::erase_if(holders_, [&](const auto& entry) { return entry.second.game == held->game; });
  }
}

std::optional<Name> Directory::name_held_by(Holder holder) const {
  const auto found = holders_.find(holder);
  return found == holders_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace tabuleiro::velha_peer
