#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/telemetry/instruments.hpp"

namespace tabuleiro::telemetry {

/// Writes metrics in Prometheus's text format. Each metric is begun once, and its samples follow:
///
///     page.gauge("queue_length", "Jobs that are waiting").sample(3, {{"queue", "workers"}});
///
/// Not prometheus-cpp: Debian has no static library of it, which the tarball needs.
class Exposition {
public:
  using Labels = std::vector<std::pair<std::string_view, std::string_view>>;

  static constexpr const char* content_type = "text/plain; version=0.0.4; charset=utf-8";

  Exposition& counter(std::string_view name, std::string_view help);
  Exposition& gauge(std::string_view name, std::string_view help);
  Exposition& histogram(std::string_view name, std::string_view help);

  Exposition& sample(double value, const Labels& labels = {});
  Exposition& sample(const Histogram& histogram, const Labels& labels = {});
  /// One sample for each key, which becomes the value of `label`.
  Exposition& samples(const KeyedCounter& counter, std::string_view label);

  const std::string& text() const { return text_; }

private:
  Exposition& begin(std::string_view type, std::string_view name, std::string_view help);
  void write_line(std::string_view suffix, const Labels& labels, double value);

  std::string text_;
  std::string name_;
};

/// Adds CPU time, memory and descriptors, under the names that Prometheus's own clients use.
/// Leaves out what the system will not tell, as when no descriptor is free to ask with.
void expose_process(Exposition& page);

}  // namespace tabuleiro::telemetry
