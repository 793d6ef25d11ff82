#include "club/lobby/online.hpp"

#include <vector>

#include "club/lobby/lobby_store.hpp"

namespace tabuleiro::club {

std::shared_ptr<void> Online::attend(const User& user) {
  if (user.nickname.empty()) {
    return nullptr;
  }
  Visit& visit = visits_[user.id];
  visit.seen_at = services_.loop.now();
  std::shared_ptr<void> held = visit.held.lock();
  if (!held) {
    held = std::make_shared<bool>();
    visit.held = held;
  }
  return held;
}

bool Online::has(UserId user, Time seen_at) const {
  return visits_.contains(user) ||
         (services_.peers.exist() && services_.loop.now() - seen_at < stored_life);
}

void Online::sweep() {
  const Time now = services_.loop.now();
  if (std::chrono::abs(now - swept_at_) < std::chrono::seconds(1)) {
    return;
  }
  swept_at_ = now;
  const bool may_store = services_.peers.exist() && !is_storing_;
  std::vector<UserId> due;
  for (auto& [user, visit] : visits_) {
    if (!visit.held.expired()) {
      visit.seen_at = now;
    }
    if (may_store && std::chrono::abs(now - visit.stored_at) >= store_interval) {
      visit.stored_at = now;
      due.push_back(user);
    }
  }
  std::erase_if(visits_, [now](const auto& each) {
    return std::chrono::abs(now - each.second.seen_at) >= linger;
  });
  if (due.empty()) {
    return;
  }
  is_storing_ = true;
  // It takes no lock, and so shares no transaction: see `Presence::exchange`.
  services_.writer.run<bool>(
      Locks().alone(),
      [due = std::move(due), now](Store& store) {
        store.lobby().note_online(due, now);
        return true;
      },
      [this](const Result<bool>&) { is_storing_ = false; });
}

}  // namespace tabuleiro::club
