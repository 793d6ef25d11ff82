#pragma once

#include <atomic>
#include <span>
#include <string_view>
#include <thread>
#include <type_traits>
#include <vector>

namespace tabuleiro::originals {

struct Settings {
  /// For each series of games.
  int games = 2000;
  int jobs = 1;
  /// Another value gives other games, to confirm on what was not tuned on.
  int seed = 0;
};

/// Prints each figure beside its target, and remembers whether all were met.
class Report {
public:
  static void heading(std::string_view title);
  /// A figure that has no target.
  static void note(std::string_view name, std::string_view value);
  void figure(std::string_view name, std::string_view value, std::string_view target, bool is_met);

  bool met_every_target() const { return met_every_target_; }

private:
  bool met_every_target_ = true;
};

struct Estimate {
  double mean = 0;
  /// Half of the 95% interval.
  double margin = 0;
};

/// From two or more independent samples.
Estimate estimate(std::span<const double> samples);

/// `play(0)` to `play(count - 1)`, in that order whatever the number of threads.
template <class Play>
auto play_all(int count, int jobs, const Play& play) {
  std::vector<std::invoke_result_t<Play, int>> results(count);
  std::atomic<int> next = 0;
  std::vector<std::jthread> threads;
  threads.reserve(jobs);
  for (int job = 0; job < jobs; ++job) {
    threads.emplace_back([&] {
      for (int index = next++; index < count; index = next++) {
        results[index] = play(index);
      }
    });
  }
  threads.clear();
  return results;
}

// A section a game.
void measure_dino(const Settings& settings, Report& report);
void measure_war(const Settings& settings, Report& report);

}  // namespace tabuleiro::originals
