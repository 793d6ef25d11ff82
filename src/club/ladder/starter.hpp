#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "club/ladder/matchmaking.hpp"
#include "club/lobby/online.hpp"
#include "club/tables/tables.hpp"

namespace tabuleiro::club {

/// The entrants that are online. Any thread may use it.
class PresentBots {
public:
  std::set<UserId> users() const {
    const std::lock_guard lock(mutex_);
    return users_;
  }

  void set(std::set<UserId> users) {
    const std::lock_guard lock(mutex_);
    users_ = std::move(users);
  }

private:
  mutable std::mutex mutex_;
  std::set<UserId> users_;
};

/// Starts the ladder's games. It plans from a reading, and only if that gives a game does it plan
/// again in the transaction that stores them, so two nodes never seat one bot twice.
class LadderStarter {
public:
  /// Between readings, while an entrant is online.
  static constexpr std::chrono::seconds busy_interval{1};
  /// While none is. It is short enough to keep up with `Online::stored_life`.
  static constexpr std::chrono::seconds idle_interval{20};

  LadderStarter(Services& services, Tables& tables, Online& online)
      : services_(services), tables_(tables), online_(online) {}

  void sweep();
  /// Says that the entrants may have changed.
  void wake() { is_stale_ = true; }
  std::shared_ptr<const PresentBots> present() const { return present_; }

private:
  /// Returns those of `entrants_` that are online.
  std::set<UserId> call_roll();
  int highest_affordable_level();
  void plan(LadderField field);
  void start(const std::vector<PlannedGame>& games, const LadderTerms& terms);

  Services& services_;
  Tables& tables_;
  Online& online_;
  std::shared_ptr<PresentBots> present_ = std::make_shared<PresentBots>();
  /// From the last reading, each with its `seen_at`.
  std::map<UserId, Time> entrants_;
  Time swept_at_;
  Time read_at_;
  bool is_stale_ = true;
  bool awaiting_store_ = false;
  /// How far the built-in levels were ahead of their share, and when.
  std::chrono::microseconds thinking_ahead_{};
  Time thinking_counted_at_;
};

}  // namespace tabuleiro::club
