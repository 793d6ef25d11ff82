// The server's benchmarks. Each starts the servers that it loads, and dials only loopback.

#include <span>

#include <fmt/format.h>

#include "base/text.hpp"
#include "benchmarks.hpp"
#include "loopback.hpp"

namespace tabuleiro::bench {
namespace {

constexpr int most_tables = 12'000;
constexpr int most_games = 10'000'000;
/// For the connections that seat the tables, and for files.
constexpr int spare_descriptors = 300;

/// False for bad usage.
bool run_benchmark(std::span<char*> arguments) {
  if (arguments.size() < 3) {
    return false;
  }
  const std::string_view name = arguments[0];
  const std::filesystem::path program = std::filesystem::absolute(arguments[1]);
  const int count = parse_natural(arguments[2]).value_or(0);
  const bool takes_peers = name == "compare" && arguments.size() == 4;
  if (count < 1 || count > (name == "scale" ? most_games : most_tables) ||
      (arguments.size() > 3 && !takes_peers)) {
    return false;
  }
  if (name == "compare") {
    allow_descriptors(4 * count + spare_descriptors);
    compare(program, count, takes_peers ? arguments[3] : "");
  } else if (name == "overload") {
    allow_descriptors(2 * count + spare_descriptors);
    overload(program, count);
  } else if (name == "scale") {
    scale(program, count);
  } else {
    return false;
  }
  return true;
}

}  // namespace
}  // namespace tabuleiro::bench

int main(int argc, char** argv) {
  namespace bench = tabuleiro::bench;
  try {
    if (bench::run_benchmark({argv + 1, argv + argc})) {
      return 0;
    }
  } catch (const std::exception& error) {
    fmt::print(stderr, "server_bench: {}\n", error.what());
    return 1;
  }
  fmt::print(stderr,
             "usage: server_bench compare TABULEIRO TABLES [PEERS]\n"
             "       server_bench overload TABULEIRO TABLES\n"
             "       server_bench scale TABULEIRO GAMES\n"
             "TABLES is from 1 to {}, and GAMES from 1 to {}.\n",
             bench::most_tables, bench::most_games);
  return 2;
}
