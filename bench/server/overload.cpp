#include <future>
#include <thread>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "contender.hpp"
#include "scratch_folder.hpp"

namespace tabuleiro::bench {
namespace {

/// Asks for the lobby over new connections, at least once and until `stop`.
Samples stand_by(int port, const std::stop_token& stop) {
  Samples waits;
  do {
    const auto start = Clock::now();
    HttpClient(port).get("/api/v1/lobby");
    waits.push_back(Clock::now() - start);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  } while (!stop.stop_requested());
  return waits;
}

}  // namespace

void overload(const std::filesystem::path& program, int table_count) {
  const ScratchFolder data(program.parent_path());
  Contender server("Tabuleiro", serve_command(program, data.path()), tabuleiro_protocol,
                   table_count);
  fmt::print("{} live tables with two WebSockets each take {:.1f} KiB a table\n", table_count,
             server.kib_a_table());

  std::future<Samples> bystander_waits;
  Timing peak;
  server.time_round(
      [&](Round& round) {
        std::packaged_task<Samples(std::stop_token)> visits(
            std::bind_front(stand_by, server.port()));
        bystander_waits = visits.get_future();
        const std::jthread bystander(std::move(visits));
        return round.play_flat_out();
      },
      peak);
  Timing half;
  server.time_round([&](Round& round) { return round.play_paced(peak.moves_a_second() / 2); },
                    half);

  print_timing_heading("");
  print_timing("All tables at once", peak);
  print_timing("At half of that", half);
  const Samples waits = bystander_waits.get();
  fmt::print(
      "\nWith all at once, a newcomer got the lobby in {:.0f} ms, and at worst in {:.0f} ms "
      "({} visits).\n",
      percentile_ms(waits, 50), percentile_ms(waits, 100), waits.size());
}

}  // namespace tabuleiro::bench
