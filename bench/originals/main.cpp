// Measures the balance of Dino World's expedition and Medium War's legends against their targets.

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include <fmt/format.h>

#include "section.hpp"

namespace tabuleiro::originals {
namespace {

struct Section {
  std::string_view name;
  void (*measure)(const Settings&, Report&);
};

constexpr std::array sections{
    Section{"dino", measure_dino},
    Section{"war", measure_war},
};

struct Flag {
  std::string_view name;
  int Settings::*setting;
  int least;
  int most;
};

constexpr std::array flags{Flag{"--games", &Settings::games, 8, 1'000'000},
                           Flag{"--jobs", &Settings::jobs, 1, 256},
                           Flag{"--seed", &Settings::seed, 0, 1'000'000}};

std::optional<int> value_for(const Flag& flag, std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool is_valid = error == std::errc() && end == text.end();
  return is_valid && number >= flag.least && number <= flag.most ? std::optional(number)
                                                                 : std::nullopt;
}

int refuse_usage(std::string_view cause) {
  fmt::print(stderr, "{}\nusage: originals_bench [dino] [war] [--games N] [--jobs N] [--seed N]\n",
             cause);
  return 2;
}

int run(std::span<char*> arguments) {
  Settings settings;
  std::vector<Section> chosen;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string_view word = arguments[index];
    if (const auto* section = std::ranges::find(sections, word, &Section::name);
        section != sections.end()) {
      chosen.push_back(*section);
      continue;
    }
    const auto* flag = std::ranges::find(flags, word, &Flag::name);
    if (flag == flags.end()) {
      return refuse_usage(fmt::format("{} is neither a game nor an option", word));
    }
    const auto value =
        ++index < arguments.size() ? value_for(*flag, arguments[index]) : std::nullopt;
    if (!value) {
      return refuse_usage(fmt::format("{} takes {} to {}", word, flag->least, flag->most));
    }
    settings.*flag->setting = *value;
  }
  if (chosen.empty()) {
    chosen.assign(sections.begin(), sections.end());
  }
  Report report;
  for (const Section& section : chosen) {
    section.measure(settings, report);
  }
  return report.met_every_target() ? 0 : 1;
}

}  // namespace
}  // namespace tabuleiro::originals

int main(int argc, char** argv) {
  return tabuleiro::originals::run(std::span(argv, argc));
}
