#include "frontends/arena/position.hpp"

#include <fmt/format.h>

#include "app/command.hpp"
#include "club/roster_file/files.hpp"
#include "games/all_games.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::app {
namespace {

struct PositionOptions {
  std::string file;
  int after = -1;
};

Result<> run_position(const PositionOptions& options) {
  const auto about = [](const std::string& subject) {
    return [subject](const Refusal& refusal) {
      return Refusal{refusal.code, fmt::format("{} {}", subject, refusal.message)};
    };
  };
  return club::roster_file::read_file(options.file)
      .map_error(about(options.file))
      .and_then([](const std::string& text) {
        return read_record_file(games::all_games(), text, system_time());
      })
      .and_then([&](const Table& saved) {
        return arena::line_sent(saved,
                                options.after < 0 ? std::nullopt : std::optional(options.after));
      })
      .and_then([&](const std::string& line) {
        return club::roster_file::write_file("-", line + '\n').map_error(about("standard output"));
      });
}

}  // namespace

void add_position(Command& program) {
  Command command =
      program.subcommand("position", "Print the line that a bot was sent in a saved arena game");
  PositionOptions& options = command.runs(run_position);
  command.text("FILE", options.file, "A game that the arena saved");
  command.number("--after", options.after, {0, 1'000'000},
                 "How many actions had been played; by default, as many as at the first forfeit");
  command.example("tabuleiro position game-07.json --after 12 > position.json");
}

}  // namespace tabuleiro::app
