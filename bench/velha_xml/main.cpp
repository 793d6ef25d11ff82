// Plays random games against a server of its own, each client reconnecting as soon as its game
// ends. Fails unless every client of every game gets a result by the rules.

#include <list>
#include <map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/velha/xml/client.hpp"
#include "game/chance.hpp"
#include "net/timer.hpp"
#include "scratch_folder.hpp"
#include "server_process.hpp"

namespace tabuleiro {
namespace {

using velha_player::Status;

constexpr int default_games = 10'000;
constexpr int most_games = 1'000'000;
constexpr int default_clients = 64;
constexpr int most_clients = 900;
constexpr std::chrono::seconds longest_stall{60};

/// What the clients share.
struct Run {
  void fail(const std::string& why) {
    failure = why;
    loop.stop();
  }

  net::EventLoop loop;
  net::Timer stall{loop};
  Chance chance{1};
  velha_player::Remote server;
  int sessions_to_start = 0;
  int sessions_to_end = 0;
  std::map<Status, int> told;
  std::string failure;
};

class RandomClient final : public velha_player::Player {
public:
  explicit RandomClient(Run& run) : run_(run) {}

  void connect() {
    if (run_.sessions_to_start == 0) {
      return;
    }
    --run_.sessions_to_start;
    run_.stall.start(longest_stall, [this] { run_.fail("the games have stalled"); });
    session_ = velha_xml::start_client(run_.loop, run_.server, *this,
                                       [this](const Result<>& verdict) { on_ended(verdict); });
  }

  void show(const velha_player::Situation& situation, velha_player::PlayCell play) override {
    ++run_.told[situation.status];
    if (situation.status == Status::jogue) {
      const velha::Cell cell{run_.chance.pick(list_cells(situation.empty_cells()))};
      run_.loop.post([play = std::move(play), cell] { play(cell); });
    }
  }

private:
  void on_ended(const Result<>& verdict) {
    if (!verdict) {
      run_.fail("a client got no final message: " + verdict.error().message);
    } else if (--run_.sessions_to_end == 0) {
      run_.loop.stop();
    } else {
      run_.loop.post([this] { connect(); });
    }
  }

  Run& run_;
  std::unique_ptr<velha_player::Session> session_;
};

/// Returns how often each status was received.
std::map<Status, int> play_games(int port, int games, int client_count) {
  Run run{
      .server = {"127.0.0.1", port}, .sessions_to_start = 2 * games, .sessions_to_end = 2 * games};
  std::list<RandomClient> clients;
  for (int count = 0; count < client_count; ++count) {
    clients.emplace_back(run).connect();
  }
  run.loop.run();
  if (!run.failure.empty()) {
    throw std::runtime_error(run.failure);
  }
  return run.told;
}

bool measure(const std::string& program, int games, int clients) {
  const bench::ScratchFolder data;
  bench::ServerProcess server(bench::serve_command(program, data.path()));
  const int port = server.read_port("Velha XML");
  const auto start = std::chrono::steady_clock::now();
  std::map<Status, int> told = play_games(port, games, clients);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  const double cpu_seconds = server.cpu_time().count();
  server.stop();

  const int wins = told[Status::ganhou];
  const int losses = told[Status::perdeu];
  const int results = wins + losses + told[Status::empate];
  fmt::print("{} games by {} clients in {:.2f} s\n", games, clients, elapsed.count());
  fmt::print("{} of {} final messages: {} ganhou, {} perdeu, {} empate; {} false wo\n", results,
             2 * games, wins, losses, told[Status::empate], told[Status::wo]);
  fmt::print("{:.0f} games a server CPU-second ({:.2f} s, all threads)\n", games / cpu_seconds,
             cpu_seconds);
  return results == 2 * games && wins == losses;
}

}  // namespace
}  // namespace tabuleiro

int main(int argc, char** argv) {
  using tabuleiro::parse_natural;
  const int games = argc > 2 ? parse_natural(argv[2]).value_or(0) : tabuleiro::default_games;
  const int clients = argc > 3 ? parse_natural(argv[3]).value_or(0) : tabuleiro::default_clients;
  if (argc < 2 || argc > 4 || games < 1 || games > tabuleiro::most_games || clients < 2 ||
      clients > tabuleiro::most_clients) {
    fmt::print(stderr, "usage: velha_xml_load TABULEIRO [GAMES 1..{} [CLIENTS 2..{}]]\n",
               tabuleiro::most_games, tabuleiro::most_clients);
    return 2;
  }
  try {
    return tabuleiro::measure(argv[1], games, clients) ? 0 : 1;
  } catch (const std::exception& error) {
    fmt::print(stderr, "velha_xml_load: {}\n", error.what());
    return 1;
  }
}
