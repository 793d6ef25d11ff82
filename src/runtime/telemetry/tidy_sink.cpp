#include "runtime/telemetry/tidy_sink.hpp"

#include <utility>

#include <fmt/format.h>
#include <spdlog/pattern_formatter.h>

#include "runtime/telemetry/log.hpp"

namespace tabuleiro::telemetry {

TidySink::TidySink(std::function<void(const std::string&)> write)
    : base_sink(std::make_unique<spdlog::pattern_formatter>("%Y-%m-%dT%H:%M:%S.%eZ %l %v",
                                                            spdlog::pattern_time_type::utc)),
      write_(std::move(write)) {}

void TidySink::sink_it_(const spdlog::details::log_msg& message) {
  // The calendar may also be set back.
  if (std::chrono::abs(message.time - period_start_) >= period) {
    start_period(message.time);
  }
  const std::string_view payload(message.payload.data(), message.payload.size());
  const std::string text = escaped(payload.substr(0, longest_message));
  if (message.level < spdlog::level::warn ||
      (faults_written_.size() < most_faults_a_period && faults_written_.insert(text).second)) {
    write_line(message.time, message.level, text);
  } else {
    ++faults_left_out_;
  }
}

void TidySink::start_period(spdlog::log_clock::time_point now) {
  if (const std::size_t count = std::exchange(faults_left_out_, 0); count > 0) {
    write_line(now, spdlog::level::warn,
               fmt::format("left out {} more warnings and errors", count));
  }
  period_start_ = now;
  faults_written_.clear();
}

void TidySink::write_line(spdlog::log_clock::time_point time, spdlog::level::level_enum level,
                          const std::string& text) {
  spdlog::memory_buf_t line;
  formatter_->format(spdlog::details::log_msg(time, {}, "", level, text), line);
  write_({line.data(), line.size()});
}

}  // namespace tabuleiro::telemetry
