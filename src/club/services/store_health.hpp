#pragma once

#include <chrono>
#include <string_view>

#include "runtime/telemetry/instruments.hpp"

namespace tabuleiro::club {

/// Measures the transactions of one store connection, and logs its failures and its recovery.
/// Only the connection's thread reports to it; any thread may read it.
class StoreHealth {
public:
  using Clock = std::chrono::steady_clock;

  /// A full disk still takes transactions that write nothing, so one success proves little.
  static constexpr std::chrono::seconds calm_before_recovery{2};

  void on_commit(std::size_t jobs, Clock::time_point started);
  void on_failure(std::string_view cause);

  const telemetry::Histogram& batch_sizes() const { return batch_sizes_; }
  const telemetry::Histogram& seconds() const { return seconds_; }
  std::uint64_t failures() const { return failures_.value(); }

private:
  telemetry::Histogram batch_sizes_{{1, 4, 16, 64, 256, 1024, 4096}};
  telemetry::Histogram seconds_ = telemetry::Histogram::of_delays();
  telemetry::Counter failures_;
  std::uint64_t failures_since_recovery_ = 0;
  Clock::time_point last_failure_;
};

}  // namespace tabuleiro::club
