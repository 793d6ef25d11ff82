#include "frontends/arena/archive.hpp"

#include <cerrno>
#include <cstring>
#include <ctime>
#include <fstream>

#include <fmt/format.h>

#include "frontends/arena/report.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::arena {

namespace fs = std::filesystem;

Result<Archive> Archive::create(const fs::path& folder) {
  std::error_code error;
  const bool is_new = fs::create_directories(folder, error);
  if (error || !fs::is_empty(folder, error)) {
    return refuse(codes::bad_request,
                  fmt::format("cannot save the games in {} ({}); choose another folder with --save",
                              folder.string(), error ? error.message() : "it is not empty"));
  }
  return Archive(folder, is_new);
}

fs::path Archive::fresh_folder(std::string_view game) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y%m%d-%H%M%S", localtime_r(&now, &local));
  const std::string plain = fmt::format("arena-{}-{}", game, stamp.data());
  std::string name = plain;
  std::error_code ignored;
  for (int number = 2; fs::exists(name, ignored); ++number) {
    name = fmt::format("{}-{}", plain, number);
  }
  return name;
}

Result<std::string> Archive::save_game(const Contest& contest, const FinishedGame& game,
                                       const PlayedGame& played) const {
  // Numbers of one width list in order.
  const std::size_t width = std::to_string(contest.total_games()).size();
  const std::string stem = fmt::format("game-{:0{}}", game.number, width);
  std::string log;
  for (Side side = 0; side < std::ssize(played.logs); ++side) {
    if (!played.logs[side].empty()) {
      log += fmt::format("== {} ==\n{}\n", contest.entrants[game.entrants[side]].name,
                         played.logs[side]);
    }
  }
  return write_record_file(played.table)
      .and_then([&](const std::string& record) { return save(stem + ".json", record); })
      .and_then([&] { return log.empty() ? Result<>{} : save(stem + ".log", log); })
      .map([&] { return stem + ".json"; });
}

Result<> Archive::save_results(const Contest& contest, const Scoreboard& scoreboard) const {
  return save("results.json", results_json(contest, scoreboard));
}

void Archive::discard_if_unused() const {
  std::error_code not_empty;
  if (is_new_) {
    fs::remove(folder_, not_empty);
  }
}

Result<> Archive::save(const std::string& name, std::string_view bytes) const {
  const fs::path path = folder_ / name;
  std::ofstream file(path, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) {
    return refuse(codes::unavailable,
                  fmt::format("cannot write {}: {}", path.string(), std::strerror(errno)));
  }
  return {};
}

}  // namespace tabuleiro::arena
