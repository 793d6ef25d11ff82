#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

// What metrics are measured with. Any thread may write or read an instrument.
namespace tabuleiro::telemetry {

class Counter {
public:
  void add(std::uint64_t amount = 1) { value_.fetch_add(amount, std::memory_order_relaxed); }
  std::uint64_t value() const { return value_.load(std::memory_order_relaxed); }

private:
  std::atomic<std::uint64_t> value_{0};
};

/// A counter for each key. Keys are kept for ever, so none may come from a user.
class KeyedCounter {
public:
  using Values = std::map<std::string, std::uint64_t, std::less<>>;

  void add(std::string_view key);
  Values values() const;

private:
  mutable std::mutex mutex_;
  Values values_;
};

class Histogram {
public:
  struct Reading {
    /// The buckets' upper bounds, which they include. The last bucket has none.
    std::vector<double> bounds;
    std::vector<std::uint64_t> counts;
    double sum = 0;
  };

  /// `bounds` must rise.
  explicit Histogram(std::vector<double> bounds);
  /// For waits, in seconds.
  static Histogram of_delays();

  void observe(double value);
  Reading read() const;

private:
  mutable std::mutex mutex_;
  Reading reading_;
};

}  // namespace tabuleiro::telemetry
