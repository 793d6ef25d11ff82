#include "runtime/telemetry/exposition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tabuleiro::telemetry {
namespace {

constexpr std::string_view special_in_help = "\\\n";
constexpr std::string_view special_in_label = "\\\n\"";

std::string with_backslashes(std::string_view text, std::string_view special) {
  std::string written;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) {
      written += '\\';
    }
    written += letter == '\n' ? 'n' : letter;
  }
  return written;
}

}  // namespace

Exposition& Exposition::counter(std::string_view name, std::string_view help) {
  return begin("counter", name, help);
}

Exposition& Exposition::gauge(std::string_view name, std::string_view help) {
  return begin("gauge", name, help);
}

Exposition& Exposition::histogram(std::string_view name, std::string_view help) {
  return begin("histogram", name, help);
}

Exposition& Exposition::sample(double value, const Labels& labels) {
  write_line("", labels, value);
  return *this;
}

Exposition& Exposition::sample(const Histogram& histogram, const Labels& labels) {
  const Histogram::Reading reading = histogram.read();
  double so_far = 0;
  for (std::size_t bucket = 0; bucket < reading.counts.size(); ++bucket) {
    const bool is_last = bucket == reading.bounds.size();
    const std::string bound = is_last ? "+Inf" : fmt::to_string(reading.bounds[bucket]);
    Labels bounded = labels;
    bounded.emplace_back("le", bound);
    so_far += static_cast<double>(reading.counts[bucket]);
    write_line("_bucket", bounded, so_far);
  }
  write_line("_sum", labels, reading.sum);
  write_line("_count", labels, so_far);
  return *this;
}

Exposition& Exposition::samples(const KeyedCounter& counter, std::string_view label) {
  for (const auto& [key, count] : counter.values()) {
    sample(static_cast<double>(count), {{label, key}});
  }
  return *this;
}

Exposition& Exposition::begin(std::string_view type, std::string_view name, std::string_view help) {
  name_ = name;
  text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name,
                       with_backslashes(help, special_in_help), type);
  return *this;
}

void Exposition::write_line(std::string_view suffix, const Labels& labels, double value) {
  std::vector<std::string> pairs;
  pairs.reserve(labels.size());
  for (const auto& [label, text] : labels) {
    pairs.push_back(fmt::format("{}=\"{}\"", label, with_backslashes(text, special_in_label)));
  }
  const std::string braces = pairs.empty() ? "" : fmt::format("{{{}}}", fmt::join(pairs, ","));
  text_ += fmt::format("{}{}{} {}\n", name_, suffix, braces, value);
}

}  // namespace tabuleiro::telemetry
