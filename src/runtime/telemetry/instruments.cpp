#include "runtime/telemetry/instruments.hpp"

#include <algorithm>
#include <utility>

namespace tabuleiro::telemetry {

void KeyedCounter::add(std::string_view key) {
  const std::lock_guard lock(mutex_);
  if (const auto found = values_.find(key); found != values_.end()) {
    ++found->second;
  } else {
    values_.emplace(key, 1);
  }
}

KeyedCounter::Values KeyedCounter::values() const {
  const std::lock_guard lock(mutex_);
  return values_;
}

Histogram::Histogram(std::vector<double> bounds) : reading_{.bounds = std::move(bounds)} {
  reading_.counts.resize(reading_.bounds.size() + 1);
}

Histogram Histogram::of_delays() {
  return Histogram({0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5});
}

void Histogram::observe(double value) {
  const std::lock_guard lock(mutex_);
  const auto bucket = std::ranges::lower_bound(reading_.bounds, value) - reading_.bounds.begin();
  ++reading_.counts[bucket];
  reading_.sum += value;
}

Histogram::Reading Histogram::read() const {
  const std::lock_guard lock(mutex_);
  return reading_;
}

}  // namespace tabuleiro::telemetry
