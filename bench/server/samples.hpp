#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "server_process.hpp"

namespace tabuleiro::bench {

using Clock = std::chrono::steady_clock;

/// Lengths of time, of which there must be at least one.
using Samples = std::vector<Seconds>;

/// The least sample that `percent` of them do not exceed, in milliseconds.
inline double percentile_ms(Samples samples, double percent) {
  const auto rank = static_cast<std::ptrdiff_t>(std::ceil(percent / 100 * samples.size()));
  const auto found = samples.begin() + rank - 1;
  std::ranges::nth_element(samples, found);
  return std::chrono::duration<double, std::milli>(*found).count();
}

}  // namespace tabuleiro::bench
