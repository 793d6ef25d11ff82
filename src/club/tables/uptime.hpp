#pragma once

#include <algorithm>
#include <optional>

#include "base/time.hpp"

namespace tabuleiro::club {

/// The club's account of its outages, which all its servers share. Since deadlines are in club
/// time, adding to `downtime` postpones every one of them at once.
struct Uptime {
  /// A longer gap between signs of life is an outage, even if no server restarted.
  static constexpr std::chrono::seconds longest_silence{5};

  /// The last sign of life. Nothing while no table has anything due, when outages harm nobody.
  std::optional<Time> seen_at;
  Millis downtime{};

  /// The account after a sign of life at `now`, from a server that has run since `started`.
  Uptime seen_again(Time now, Time started = {}) const {
    if (!seen_at) {
      return *this;
    }
    const Time alive_at = std::max(*seen_at, started);
    const Time back_at = now - alive_at > longest_silence ? now : alive_at;
    return {std::max(alive_at, now), downtime + (back_at - *seen_at)};
  }

  Moment moment_at(Time now, Time started = {}) const {
    return {now, seen_again(now, started).downtime};
  }

  bool operator==(const Uptime&) const = default;
};

}  // namespace tabuleiro::club
