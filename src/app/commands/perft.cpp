#include <fmt/format.h>

#include "app/command.hpp"
#include "app/print.hpp"
#include "games/all_games.hpp"

namespace tabuleiro::app {
namespace {

struct PerftOptions {
  std::string game;
  int depth = 0;
};

Result<> run_perft(const PerftOptions& options) {
  return games::all_games()
      .find(options.game)
      .and_then([&](const GameKind* kind) { return kind->perft(options.depth); })
      .map([](std::uint64_t sequences) { print_line(stdout, "{}", sequences); });
}

}  // namespace

void add_perft(Command& program) {
  Command command = program.subcommand("perft", "Count a game's action sequences of one length");
  PerftOptions& options = command.runs(run_perft);
  command.text("GAME", options.game, "The id of a game without chance");
  command.suggest("GAME", games::all_game_ids());
  command.number("DEPTH", options.depth, {0, 128}, "The length of the sequences");
  command.example("tabuleiro perft lig4 9");
}

}  // namespace tabuleiro::app
