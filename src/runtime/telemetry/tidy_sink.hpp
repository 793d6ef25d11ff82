#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <set>
#include <string>

#include <spdlog/sinks/base_sink.h>

namespace tabuleiro::telemetry {

/// Keeps the log readable whatever is logged. Each message becomes one line of printable ASCII, and
/// a fault that repeats cannot flood it: within a period, each warning or error is written once,
/// and only so many of them. The next line after the period says how many were left out.
class TidySink final : public spdlog::sinks::base_sink<std::mutex> {
public:
  static constexpr std::chrono::seconds period{10};
  static constexpr std::size_t most_faults_a_period = 20;
  static constexpr std::size_t longest_message = 1000;

  /// `write` takes a whole line, with its LF.
  explicit TidySink(std::function<void(const std::string&)> write);

private:
  void sink_it_(const spdlog::details::log_msg& message) override;
  void flush_() override {}

  void start_period(spdlog::log_clock::time_point now);
  void write_line(spdlog::log_clock::time_point time, spdlog::level::level_enum level,
                  const std::string& text);

  std::function<void(const std::string&)> write_;
  spdlog::log_clock::time_point period_start_;
  std::set<std::string> faults_written_;
  std::size_t faults_left_out_ = 0;
};

}  // namespace tabuleiro::telemetry
