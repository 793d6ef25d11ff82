#include "contender.hpp"

#include <fmt/format.h>

namespace tabuleiro::bench {
namespace {

/// So that no work left from the seating, such as collecting its garbage, is charged to the moves.
void await_quiet(const ServerProcess& server, Round& round) {
  constexpr Seconds glance{0.1};
  constexpr int most_glances = 10;
  for (int count = 0; count < most_glances; ++count) {
    const Seconds before = server.cpu_time();
    round.idle(glance);
    if (server.cpu_time() - before < glance / 10) {
      return;
    }
  }
}

}  // namespace

Contender::Contender(std::string name, const std::vector<std::string>& command,
                     const Protocol& protocol, int table_count)
    : name_(std::move(name)),
      process_(command),
      port_(process_.read_port("is ready at")),
      protocol_(protocol),
      table_count_(table_count) {}

double Contender::kib_a_table() {
  // One game first, so that code which is loaded on first use does not count.
  Round(protocol_, port_, 1).play_flat_out();
  const std::int64_t idle_bytes = process_.resident_bytes();
  Round round(protocol_, port_, table_count_);
  round.play_flat_out(Round::moves_a_game - 1);
  const std::int64_t growth = process_.resident_bytes() - idle_bytes;
  round.play_flat_out();
  return growth / 1024.0 / table_count_;
}

void Contender::time_round(const Play& play, Timing& timing) {
  Round round(protocol_, port_, table_count_);
  await_quiet(process_, round);
  const Seconds cpu_before = process_.cpu_time();
  const auto start = Clock::now();
  const Samples round_trips = play(round);
  timing.elapsed += Clock::now() - start;
  timing.server_cpu += process_.cpu_time() - cpu_before;
  timing.round_trips.insert(timing.round_trips.end(), round_trips.begin(), round_trips.end());
}

void print_timing_heading(std::string_view title) {
  fmt::print("\n{:<24}{:>8}{:>9}{:>13}{:>7}{:>9}{:>9}{:>9}\n", title, "moves", "moves/s",
             "moves/CPU-s", "cores", "p50 ms", "p99 ms", "max ms");
}

void print_timing(std::string_view name, const Timing& timing) {
  const Samples& trips = timing.round_trips;
  fmt::print("{:<24}{:>8}{:>9.0f}{:>13.0f}{:>7.2f}{:>9.1f}{:>9.1f}{:>9.1f}\n", name, trips.size(),
             timing.moves_a_second(), timing.moves_a_cpu_second(),
             timing.server_cpu / timing.elapsed, percentile_ms(trips, 50), percentile_ms(trips, 99),
             percentile_ms(trips, 100));
  std::fflush(stdout);
}

}  // namespace tabuleiro::bench
