#include <list>
#include <thread>

#include <boost/json/parse.hpp>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "benchmarks.hpp"
#include "contender.hpp"
#include "scratch_folder.hpp"

namespace tabuleiro::bench {
namespace {

/// The servers take turns, so that a machine whose speed drifts treats them alike.
constexpr int passes = 3;
/// A server's turn ends after so many rounds or so much timed play.
constexpr int most_rounds_a_turn = 2;
constexpr Seconds longest_turn{3};

struct Entrant {
  Entrant(std::string name, const std::vector<std::string>& command, const Protocol& protocol,
          int table_count)
      : server(std::move(name), command, protocol, table_count) {}

  Contender server;
  Timing peak;
};

std::vector<std::string> node_command(const std::filesystem::path& script) {
  if (!std::filesystem::exists(script)) {
    throw std::runtime_error(script.string() + " is missing; `make bench-server` builds it");
  }
  return {"env", "NODE_ENV=production", "node", script};
}

void take_turn(Contender& server, const Contender::Play& play, Timing& timing) {
  const Seconds end = timing.elapsed + longest_turn;
  for (int round = 0; round < most_rounds_a_turn && timing.elapsed < end; ++round) {
    server.time_round(play, timing);
  }
}

Contender::Play at_half_of(const Timing& peak) {
  return [rate = peak.moves_a_second() / 2](Round& round) { return round.play_paced(rate); };
}

/// Alternates games at one table with as many appends of a page to a file, each synced.
void time_one_table(const Contender& server, const std::filesystem::path& folder) {
  constexpr int games = 20;
  constexpr double moves_a_second = 50;
  const Descriptor file(open((folder / "synced").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600),
                        "open");
  const std::string page(4096, 'x');
  Samples trips;
  Samples syncs;
  for (int game = 0; game < games; ++game) {
    std::ranges::copy(Round(tabuleiro_protocol, server.port(), 1).play_paced(moves_a_second),
                      std::back_inserter(trips));
    while (syncs.size() < trips.size()) {
      std::this_thread::sleep_for(Seconds(1 / moves_a_second));
      const auto start = Clock::now();
      if (write(file.number(), page.data(), page.size()) < 0 || fsync(file.number()) < 0) {
        throw std::system_error(errno, std::generic_category(), "a bare fsync");
      }
      syncs.push_back(Clock::now() - start);
    }
  }
  fmt::print(
      "\nOne table on an idle server, p50 / p90 ms: a round trip {:.2f} / {:.2f}, a bare fsync "
      "{:.2f} / {:.2f}\n",
      percentile_ms(trips, 50), percentile_ms(trips, 90), percentile_ms(syncs, 50),
      percentile_ms(syncs, 90));
}

void compare_memory(std::list<Entrant>& entrants) {
  fmt::print("\nMemory a live table with its sockets\n");
  for (Entrant& entrant : entrants) {
    fmt::print("{:<24}{:>8.1f} KiB\n", entrant.server.name(), entrant.server.kib_a_table());
  }
}

void compare_peaks(std::list<Entrant>& entrants) {
  print_timing_heading("At peak");
  const auto flat_out = [](Round& round) { return round.play_flat_out(); };
  for (int pass = 0; pass < passes; ++pass) {
    for (Entrant& entrant : entrants) {
      take_turn(entrant.server, flat_out, entrant.peak);
    }
  }
  for (const Entrant& entrant : entrants) {
    print_timing(entrant.server.name(), entrant.peak);
  }
}

void compare_halves(std::list<Entrant>& entrants) {
  print_timing_heading("At half of its peak");
  for (Entrant& entrant : entrants) {
    Timing timing;
    take_turn(entrant.server, at_half_of(entrant.peak), timing);
    print_timing(entrant.server.name(), timing);
  }
}

/// Starts more games between top-level bots than there are cores. Returns their paths.
std::vector<std::string> start_bot_games(int port) {
  constexpr std::string_view request = R"({"game":"reversi","seats":["bot:10","bot:10"]})";
  HttpClient http(port);
  std::vector<std::string> paths(4 * std::thread::hardware_concurrency());
  for (std::string& path : paths) {
    path =
        "/api/v1/tables/" + text_at(http.post("/api/v1/tables", request, new_guest(http)), "/id");
  }
  return paths;
}

void time_beside_bots(Entrant& ours) {
  const std::vector<std::string> paths = start_bot_games(ours.server.port());
  Timing timing;
  take_turn(ours.server, at_half_of(ours.peak), timing);
  print_timing("Tabuleiro, bots thinking", timing);

  HttpClient http(ours.server.port());
  std::size_t bot_moves = 0;
  for (const std::string& path : paths) {
    const boost::json::value table = boost::json::parse(http.get(path));
    if (table.at("status") != "playing") {
      throw std::runtime_error("a game between bots ended before the measurement did");
    }
    bot_moves += table.at("log").as_array().size();
  }
  fmt::print("\nLevel-10 bots were thinking at {} Reversi tables, and made {} moves.\n",
             paths.size(), bot_moves);
}

}  // namespace

void compare(const std::filesystem::path& program, int table_count,
             const std::filesystem::path& peers) {
  const ScratchFolder data(program.parent_path());
  std::list<Entrant> entrants;
  Entrant& ours = entrants.emplace_back("Tabuleiro", serve_command(program, data.path()),
                                        tabuleiro_protocol, table_count);
  const ScratchFolder posting_data(program.parent_path());
  const Entrant& posting =
      entrants.emplace_back("Tabuleiro, by POST", serve_command(program, posting_data.path()),
                            tabuleiro_posting_protocol, table_count);
  if (!peers.empty()) {
    entrants.emplace_back("Colyseus", node_command(peers / "colyseus.js"), colyseus_protocol,
                          table_count);
    entrants.emplace_back("boardgame.io", node_command(peers / "boardgame-io.js"),
                          boardgame_io_protocol, table_count);
  }
  fmt::print("Tic-tac-toe at {} tables with two WebSockets each, on {} cores\n", table_count,
             std::thread::hardware_concurrency());
  compare_memory(entrants);
  compare_peaks(entrants);
  compare_halves(entrants);
  time_one_table(ours.server, data.path());
  print_timing_heading("At half of its peak again");
  time_beside_bots(ours);
  for (auto peer = std::next(entrants.begin(), 2); peer != entrants.end(); ++peer) {
    const double theirs = peer->peak.moves_a_cpu_second();
    fmt::print(
        "At peak, Tabuleiro plays {:.2f} times the moves a CPU-second of {}, and {:.2f} by POST.\n",
        ours.peak.moves_a_cpu_second() / theirs, peer->server.name(),
        posting.peak.moves_a_cpu_second() / theirs);
  }
}

}  // namespace tabuleiro::bench
