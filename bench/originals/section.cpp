#include "section.hpp"

#include <cmath>
#include <cstdio>
#include <numeric>

#include <fmt/format.h>

namespace tabuleiro::originals {

void Report::heading(std::string_view title) {
  fmt::print("\n{}\n", title);
}

void Report::note(std::string_view name, std::string_view value) {
  fmt::print("  {:<52} {}\n", name, value);
  std::fflush(stdout);
}

void Report::figure(std::string_view name, std::string_view value, std::string_view target,
                    bool is_met) {
  note(name, fmt::format("{:<24} {:<6} {}", value, is_met ? "met" : "MISSED", target));
  met_every_target_ = met_every_target_ && is_met;
}

Estimate estimate(std::span<const double> samples) {
  const auto count = static_cast<double>(samples.size());
  const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
  double scatter = 0;
  for (const double sample : samples) {
    scatter += (sample - mean) * (sample - mean);
  }
  return {mean, 1.96 * std::sqrt(scatter / (count - 1) / count)};
}

}  // namespace tabuleiro::originals
