#include <array>
#include <functional>
#include <optional>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "http_client.hpp"
#include "samples.hpp"
#include "scratch_folder.hpp"
#include "stored_club.hpp"

namespace tabuleiro::bench {
namespace {

constexpr int starts = 21;
constexpr int requests = 201;

/// A filled store, and a server on it that can be started again and again.
class Archive {
public:
  Archive(const std::filesystem::path& program, int game_count)
      : data_(program.parent_path()),
        command_(serve_command(program, data_.path())),
        club_(fill_store(data_.path(), game_count)) {
    std::uintmax_t bytes = 0;
    for (const auto& file : std::filesystem::directory_iterator(data_.path())) {
      bytes += file.file_size();
    }
    fmt::print("{} games among {} players take {} MB\n", game_count, club_.player_count,
               bytes / 1'000'000);
    std::fflush(stdout);
  }

  /// Until it has answered a first request.
  Seconds time_start() {
    if (server_) {
      http_.reset();
      server_->stop();
    }
    const auto start = Clock::now();
    server_.emplace(command_);
    http_.emplace(server_->read_port("is ready at")).get("/api/v1/lobby");
    return Clock::now() - start;
  }

  /// `pattern` may name `{regular}` and `{casual}`. The regular is who asks.
  Seconds time_request(std::string_view pattern) {
    const std::string path = fmt::format(fmt::runtime(pattern), fmt::arg("regular", club_.regular),
                                         fmt::arg("casual", club_.casual));
    const auto start = Clock::now();
    http_->get(path, club_.regulars_token);
    return Clock::now() - start;
  }

private:
  ScratchFolder data_;
  std::vector<std::string> command_;
  StoredClub club_;
  std::optional<ServerProcess> server_;
  std::optional<HttpClient> http_;
};

struct Visit {
  std::string_view name;
  std::string_view path;
};

constexpr std::array visits{
    Visit{"Lobby", "/api/v1/lobby"},
    Visit{"Regular's unfinished games", "/api/v1/me/games"},
    Visit{"Casual player's profile", "/api/v1/players/{casual}"},
    Visit{"Casual player's past games", "/api/v1/players/{casual}/games"},
    Visit{"Regular's profile", "/api/v1/players/{regular}"},
    Visit{"Regular's past games", "/api/v1/players/{regular}/games"},
    Visit{"Ranking", "/api/v1/players?sort=rating"},
    Visit{"Ranking of one game", "/api/v1/players?sort=rating&game=velha"},
    Visit{"Players by name", "/api/v1/players?sort=name"},
    Visit{"Search for a player", "/api/v1/players?search={casual}"},
};

/// The two take turns, so that a machine whose speed drifts treats them alike.
void print_medians(std::string_view name, Archive& small, Archive& large, int count,
                   const std::function<Seconds(Archive&)>& time) {
  Samples of_small;
  Samples of_large;
  for (int turn = 0; turn < count; ++turn) {
    of_small.push_back(time(small));
    of_large.push_back(time(large));
  }
  const double small_ms = percentile_ms(of_small, 50);
  const double large_ms = percentile_ms(of_large, 50);
  fmt::print("{:<28}{:>10.2f}{:>10.2f}{:>8.2f}\n", name, small_ms, large_ms, large_ms / small_ms);
}

}  // namespace

void scale(const std::filesystem::path& program, int game_count) {
  Archive small(program, game_count / 10);
  Archive large(program, game_count);
  fmt::print("\n{:<28}{:>10}{:>10}{:>8}\n", "Median ms", game_count / 10, game_count, "ratio");
  print_medians("Start-up", small, large, starts, &Archive::time_start);
  for (const Visit& visit : visits) {
    print_medians(visit.name, small, large, requests,
                  [&](Archive& archive) { return archive.time_request(visit.path); });
  }
}

}  // namespace tabuleiro::bench
