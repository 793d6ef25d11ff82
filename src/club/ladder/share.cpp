#include "club/ladder/share.hpp"

#include <algorithm>
#include <cmath>

namespace tabuleiro::club::ladder_share {
namespace {

/// A clock that was set back counts as one that stood still.
double periods_since(Time then, Time now, std::chrono::seconds period) {
  return std::max(0.0, std::chrono::duration<double>(now - then) / period);
}

double heaviness_of(double used) {
  return std::min(1.0, used / heavy_use);
}

}  // namespace

double spent_by_ladder(const Spending& last, Time now) {
  return std::max(0.0,
                  last.bytes - bytes_a_day * periods_since(last.at, now, std::chrono::days(1)));
}

double used_by_owner(const Spending& last, Time now) {
  return last.bytes * std::exp2(-periods_since(last.at, now, half_life_of_use));
}

bool has_room(double spent, double used) {
  return spent + bare_game <= burst * (1 - heaviness_of(used) / 2);
}

bool is_tight(double spent) {
  return spent > 0.45 * burst;
}

Millis gap_after(double used) {
  return std::max<Millis>(shortest_gap,
                          std::chrono::duration_cast<Millis>(longest_gap * heaviness_of(used)));
}

}  // namespace tabuleiro::club::ladder_share
