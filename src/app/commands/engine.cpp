#include <cstdlib>
#include <random>
#include <thread>

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include "app/command.hpp"
#include "app/input.hpp"
#include "app/print.hpp"
#include "frontends/othello/protocol.hpp"
#include "games/reversi/game.hpp"
#include "terminal/line_splitter.hpp"

namespace tabuleiro::app {
namespace {

using othello::Strength;

constexpr int not_given = -1;

struct EngineCommandOptions {
  std::string game;
  int level = not_given;
  int depth = not_given;
  int seed = not_given;
  int table_mb = static_cast<int>(Strength{}.table_bytes >> 20);
};

Strength strength_of(const EngineCommandOptions& options) {
  const auto given = [](int value) {
    return value == not_given ? std::nullopt : std::optional(value);
  };
  const std::uint64_t seed = options.seed == not_given ? std::random_device()() : options.seed;
  return {given(options.level), given(options.depth), seed,
          static_cast<std::size_t>(options.table_mb) << 20};
}

/// GTP reads nothing while it searches, and the end of its input may be only that of a script. That
/// nobody is left to read the answer is the sure sign that the controller has gone.
void exit_once_output_closes() {
  std::thread([] {
    pollfd output{.fd = STDOUT_FILENO};
    if (TEMP_FAILURE_RETRY(poll(&output, 1, -1)) > 0) {
      std::_Exit(EXIT_SUCCESS);
    }
  }).detach();
}

Result<> run_engine(const EngineCommandOptions& options) {
  const std::string_view id = reversi::game().info().id;
  if (options.game != id) {
    return refuse(
        codes::unknown_game,
        fmt::format("there is no engine protocol for \"{}\", only for {}", options.game, id));
  }
  const othello::Outputs outputs{.answer =
                                     [](const std::string& text) {
                                       print_lines(stdout, text + '\n');
                                       std::fflush(stdout);
                                     },
                                 .complain = print_complaint};
  const auto protocol = othello::open_protocol(strength_of(options), outputs);

  exit_once_output_closes();
  StoppableInput input({});
  terminal::LineSplitter lines([&input] { return input.next_byte(); });
  // A line that is too long still needs its answer, which is that of any unknown command.
  for (auto line = lines.next(); line && protocol->handle(line->too_long ? "?" : line->text);) {
    line = lines.next();
  }
  return {};
}

}  // namespace

void add_engine(Command& program) {
  Command command = program.subcommand(
      "engine", "Be the engine of an Othello program, over GTP or the NBoard protocol");
  EngineCommandOptions& options = command.runs(run_engine);
  command.text("GAME", options.game, "The game that the engine plays");
  command.suggest("GAME", {"reversi"});
  command.number("--level", options.level, {0, top_bot_level}, "Play as the bot of this level");
  command.number("--depth", options.depth, {1, Strength::greatest_depth},
                 fmt::format("Look this many moves ahead; by default {}, or what NBoard asks",
                             Strength::default_depth));
  command.exclude_each_other("--level", "--depth");
  command.number("--seed", options.seed, {0, std::numeric_limits<int>::max()},
                 "Make the bot's choices repeatable");
  command.number("--table-mb", options.table_mb, {1, 65536},
                 "The most memory for the table of positions, in MiB");
  command.example("tabuleiro engine reversi --level 6");
}

}  // namespace tabuleiro::app
