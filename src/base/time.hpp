#pragma once

#include <chrono>

namespace tabuleiro::inline base {

using Millis = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Millis>;

inline Time system_time() {
  return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

/// A time as both the calendar and the players' clocks see it.
struct Moment {
  Moment() = default;
  Moment(Time wall_time, Millis down = {}) : at(wall_time), downtime(down) {}

  /// Clocks and deadlines use club time, which stands still while no server is running.
  Time club_time() const { return at - downtime; }

  Time at;
  /// The length of all the club's outages before `at`.
  Millis downtime{};
};

}  // namespace tabuleiro::inline base
