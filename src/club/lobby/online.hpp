#pragma once

#include <memory>
#include <unordered_map>

#include "club/services/services.hpp"

namespace tabuleiro::club {

/// Knows which players have a page of the club open, or a program waiting for their turns. A lone
/// server keeps this in memory. A node also stores it, for all its players in one statement.
class Online {
public:
  /// Long enough to reload a page, or to ask again after a long poll.
  static constexpr std::chrono::seconds linger{5};
  /// How often a node stores a player's presence, after the first time.
  static constexpr std::chrono::seconds store_interval{20};
  /// How long a stored sign stands. It outlasts one write that fails.
  static constexpr std::chrono::seconds stored_life = 2 * store_interval + linger;

  explicit Online(Services& services) : services_(services) {}

  /// The player is online while the result is held. A guest is not followed.
  [[nodiscard]] std::shared_ptr<void> attend(const User& user);
  /// `seen_at` is what the store has for them.
  bool has(UserId user, Time seen_at) const;

  /// A server calls this at least once a second.
  void sweep();

private:
  struct Visit {
    std::weak_ptr<void> held;
    Time seen_at;
    Time stored_at;
  };

  Services& services_;
  std::unordered_map<UserId, Visit> visits_;
  Time swept_at_;
  bool is_storing_ = false;
};

}  // namespace tabuleiro::club
