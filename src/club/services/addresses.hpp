#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "base/user.hpp"
#include "runtime/recent_map.hpp"

namespace tabuleiro::club {

/// The address that each user last called from, for an hour or two. It is never stored. Any thread
/// may use it.
class Addresses {
public:
  void note(UserId user, const std::string& address) {
    const std::lock_guard lock(mutex_);
    by_user_[user] = address;
  }

  std::optional<std::string> of(UserId user) {
    const std::lock_guard lock(mutex_);
    const std::string* const address = by_user_.find(user);
    return address != nullptr ? std::optional(*address) : std::nullopt;
  }

  void age() {
    const std::lock_guard lock(mutex_);
    by_user_.age();
  }

private:
  std::mutex mutex_;
  RecentMap<UserId, std::string> by_user_;
};

}  // namespace tabuleiro::club
