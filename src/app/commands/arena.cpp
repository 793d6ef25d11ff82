#include <fmt/format.h>
#include <unistd.h>

#include "app/command.hpp"
#include "app/interruption.hpp"
#include "app/print.hpp"
#include "frontends/arena/archive.hpp"
#include "frontends/arena/report.hpp"
#include "games/all_games.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::app {
namespace {

struct ArenaOptions {
  std::string game;
  std::vector<std::string> entrants;
  std::vector<std::string> game_options;
  int games = 20;
  int opening = 0;
  std::string seed;
  int move_ms = static_cast<int>(arena::TimeLimits().action.count());
  int start_ms = static_cast<int>(arena::TimeLimits().start.count());
  std::string folder;
  bool no_save = false;
  bool json = false;
};

Result<arena::Contest> contest_from(const ArenaOptions& options) {
  constexpr int seed_length = 12;
  const auto kind = games::all_games().find(options.game);
  const auto entrants = arena::parse_entrants(options.entrants);
  if (!kind || !entrants) {
    return refuse(kind ? entrants.error() : kind.error());
  }
  Setup setup;
  for (const std::string& option : options.game_options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) {
      return refuse(codes::bad_request,
                    fmt::format("--option takes NAME=VALUE, not \"{}\"", option));
    }
    setup[option.substr(0, equals)] = option.substr(equals + 1);
  }
  return arena::prepare_contest(
      {.catalogue = &games::all_games(),
       .kind = *kind,
       .options = setup,
       .entrants = *entrants,
       .games_a_pairing = options.games,
       .opening_length = options.opening,
       .seed = options.seed.empty() ? random_word(seed_length) : options.seed,
       .limits = {std::chrono::milliseconds(options.move_ms),
                  std::chrono::milliseconds(options.start_ms)}});
}

/// On a terminal the progress is one line that rewrites itself, below the games that need
/// explaining. Elsewhere each game has its line.
class ArenaProgress {
public:
  explicit ArenaProgress(const arena::Contest& contest) : contest_(contest) {
    print_line(
        stderr, "Playing {} of {} with seed {}",
        contest.total_games() == 1 ? "1 game" : fmt::format("{} games", contest.total_games()),
        contest.kind->info().id, contest.seed);
  }

  void show(const arena::Scoreboard& scoreboard) const {
    const arena::GameResult& game = scoreboard.games().back();
    erase();
    if (game.cause || !is_terminal_) {
      print_line(stderr, "{}", describe_game(contest_, game));
    }
    if (is_terminal_) {
      print_lines(stderr, describe_progress(contest_, scoreboard));
    }
  }

  void erase() const {
    if (is_terminal_) {
      fmt::print(stderr, "\r\033[K");
    }
  }

private:
  const arena::Contest& contest_;
  bool is_terminal_ = isatty(STDERR_FILENO) != 0;
};

/// Reports and saves the games that ended, even if the contest is cut short.
Result<> hold_contest(const arena::Contest& contest, const arena::Archive* archive, bool json) {
  const Interruption interruption;
  const ArenaProgress progress(contest);
  arena::Scoreboard scoreboard(contest.entrants.size());
  const auto note = [&](const arena::GameResult& game, const arena::PlayedGame& played) {
    scoreboard.add(game);
    progress.show(scoreboard);
    return archive != nullptr ? archive->save_game(contest, game, played) : Result<>{};
  };
  Result<> ended = run_contest(contest, interruption.token(), note);
  progress.erase();
  if (scoreboard.games().empty()) {
    return ended;
  }
  Result<> saved = archive != nullptr ? archive->save_results(contest, scoreboard) : Result<>{};
  if (archive != nullptr && saved) {
    print_line(stderr, "The games are in {}", archive->folder().string());
  }
  print_lines(stdout,
              json ? results_json(contest, scoreboard) : describe_results(contest, scoreboard));
  std::fflush(stdout);
  return ended ? saved : ended;
}

Result<> run_arena(const ArenaOptions& options) {
  const Result<arena::Contest> contest = contest_from(options);
  if (!contest) {
    return refuse(contest.error());
  }
  if (options.no_save) {
    return hold_contest(*contest, nullptr, options.json);
  }
  const std::filesystem::path folder = options.folder.empty()
                                           ? arena::Archive::fresh_folder(options.game)
                                           : std::filesystem::path(options.folder);
  return arena::Archive::create(folder).and_then([&](const arena::Archive& archive) {
    Result<> held = hold_contest(*contest, &archive, options.json);
    archive.discard_if_unused();
    return held;
  });
}

}  // namespace

void add_arena(Command& program) {
  constexpr int day_ms = 86'400'000;
  Command command =
      program.subcommand("arena", "Play bots, engines and programs against each other");
  ArenaOptions& options = command.runs(run_arena);
  command.text("GAME", options.game, "The id of a game");
  command.suggest("GAME", games::all_game_ids());
  command.texts(
      "ENTRANTS", options.entrants,
      "Two or more of bot:LEVEL, gtp:COMMAND and json:COMMAND, each after an optional NAME=");
  command.number("--games", options.games, {1, 100'000},
                 "For each pair of entrants, who swap sides");
  command.number("--opening", options.opening, {0, 40},
                 "Start each game with this many random actions");
  command.text("--seed", options.seed, "Any text, to repeat a run; a random one by default");
  command.texts("--option", options.game_options, "An option of the game, as NAME=VALUE");
  command.number("--move-time", options.move_ms, {1, day_ms},
                 "Milliseconds that a program has for each answer");
  command.number("--start-time", options.start_ms, {0, day_ms},
                 "Milliseconds more for its first answer in a game");
  command.text("--save", options.folder,
               "An empty folder for the games; by default a new one here");
  command.flag("--no-save", options.no_save, "Save nothing");
  command.exclude_each_other("--save", "--no-save");
  command.flag("--json", options.json, "Print the results as JSON");
  command.example("tabuleiro arena reversi bot:5 'gtp:/usr/games/gtp-rhino --level 1' --opening 4");
}

}  // namespace tabuleiro::app
