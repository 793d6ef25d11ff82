#include <algorithm>
#include <thread>

#include <fmt/format.h>
#include <unistd.h>

#include "app/command.hpp"
#include "app/interruption.hpp"
#include "app/print.hpp"
#include "base/locale.hpp"
#include "frontends/arena/archive.hpp"
#include "frontends/arena/grades/page.hpp"
#include "frontends/arena/grades/sheet.hpp"
#include "frontends/arena/report.hpp"
#include "frontends/arena/sandbox.hpp"
#include "frontends/arena/submissions.hpp"
#include "games/all_games.hpp"
#include "runtime/secrets.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::app {
namespace {

/// For an option whose default depends on whether a class is being graded.
constexpr int by_mode = -1;

struct ArenaOptions {
  std::string game;
  std::vector<std::string> entrants;
  std::vector<std::string> game_options;
  int games = 20;
  int opening = by_mode;
  int per_game = by_mode;
  int patience = by_mode;
  int rivals = arena::ClassFormat().rivals;
  int jobs = 1;
  std::string submissions;
  bool sandbox = false;
  std::string python;
  int memory_mib = arena::SandboxLimits().memory_mib;
  std::string seed;
  int move_ms = static_cast<int>(arena::TimeLimits().action.count());
  int start_ms = static_cast<int>(arena::TimeLimits().start.count());
  std::string folder;
  bool no_save = false;
  bool json = false;
  std::string language;
};

Result<std::vector<arena::Entrant>> entrants_from(const ArenaOptions& options) {
  if (options.submissions.empty()) {
    return arena::parse_entrants(options.entrants);
  }
  const std::vector<std::string> usual_marks{"bot:0", "bot:2", "bot:4", "bot:6", "bot:8"};
  return arena::parse_entrants(options.entrants.empty() ? usual_marks : options.entrants, 1)
      .and_then([&](std::vector<arena::Entrant> marks) {
        return add_submissions(std::move(marks), options.submissions);
      });
}

Result<arena::Sandbox> sandbox_for(const arena::Contest& contest, const ArenaOptions& options) {
  const auto python = arena::find_python(options.python.empty() ? "python3" : options.python);
  const bool needs_python = std::ranges::any_of(contest.entrants, [](const arena::Entrant& each) {
    return !each.command.empty() && each.command.front() == "python3";
  });
  if (!python && (needs_python || !options.python.empty())) {
    return refuse(python.error());
  }
  auto sandbox = arena::Sandbox::create({.memory_mib = options.memory_mib},
                                        python ? std::optional(*python) : std::nullopt);
  const std::string saved = options.no_save ? "" : options.folder.empty() ? "." : options.folder;
  for (const std::string& folder : {options.submissions, saved}) {
    if (sandbox && !folder.empty() && sandbox->shows(folder)) {
      return refuse(codes::bad_request,
                    fmt::format("every program could read \"{}\", which is among the system's or "
                                "Python's files; use a folder elsewhere",
                                folder));
    }
  }
  return sandbox;
}

Result<arena::Contest> with_sandbox(arena::Contest contest, const ArenaOptions& options) {
  if (!options.sandbox && !contest.is_class()) {
    return contest;
  }
  return sandbox_for(contest, options).map([&](arena::Sandbox sandbox) {
    contest.sandbox = std::make_shared<arena::Sandbox>(std::move(sandbox));
    return contest;
  });
}

Result<arena::Contest> contest_from(const ArenaOptions& options) {
  constexpr int seed_length = 12;
  const auto kind = games::all_games().find(options.game);
  const auto entrants = entrants_from(options);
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
  const auto chosen = [&](int given, int for_a_class, int otherwise) {
    return given != by_mode ? given : options.submissions.empty() ? otherwise : for_a_class;
  };
  return arena::prepare_contest(
             {.catalogue = &games::all_games(),
              .kind = *kind,
              .options = setup,
              .entrants = *entrants,
              .games_a_pairing = options.games,
              .opening_length = chosen(options.opening, 4, 0),
              .seed = options.seed.empty() ? random_word(seed_length) : options.seed,
              .limits = {std::chrono::milliseconds(options.move_ms),
                         std::chrono::milliseconds(options.start_ms)},
              .entrants_a_game = chosen(options.per_game, (*kind)->info().seats, 2),
              .rivals = options.rivals,
              .patience = chosen(options.patience, 3, 0),
              .jobs = options.jobs})
      .and_then([&](arena::Contest contest) { return with_sandbox(std::move(contest), options); });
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
    if (static_cast<unsigned>(contest.jobs) > std::thread::hardware_concurrency()) {
      print_complaint("there are more jobs than cores, so programs get less than their time");
    }
  }

  void show(const arena::Scoreboard& scoreboard) const {
    const arena::FinishedGame& game = scoreboard.games().back();
    erase();
    if (!game.forfeits.empty() || !is_terminal_) {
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

/// Prints a class's grades unless JSON was asked for, and saves the sheet and the report.
Result<> hand_out_grades(const arena::Contest& contest, const arena::Scoreboard& scoreboard,
                         const arena::Archive* archive, const ArenaOptions& options) {
  const arena::FinishedContest finished{.kind = contest.kind,
                                        .options = contest.options,
                                        .seed = contest.seed,
                                        .opening_length = contest.opening_length,
                                        .planned_games = contest.total_games(),
                                        .entrants = contest.entrants,
                                        .games = scoreboard.games()};
  const std::vector<arena::Grade> grades = grade_contest(finished);
  const arena::GradeWording& words = arena::grade_wording_for(
      options.language.empty() ? user_locale() : std::string_view{options.language});
  if (!options.json) {
    print_lines(stdout, '\n' + describe_grades(finished, grades, words));
    std::fflush(stdout);
  }
  if (archive == nullptr) {
    return {};
  }
  return archive->save("grades.csv", grades_csv(finished, grades))
      .and_then([&] {
        return archive->save("report.html",
                             grades_page(*contest.catalogue, finished, grades, words));
      })
      .map([&] {
        print_line(stderr, "The grades are in {} and {}",
                   (archive->folder() / "grades.csv").string(),
                   (archive->folder() / "report.html").string());
      });
}

/// Reports and saves the games that ended, even if the contest is cut short.
Result<> hold_contest(const arena::Contest& contest, const arena::Archive* archive,
                      const ArenaOptions& options) {
  const Interruption interruption;
  const ArenaProgress progress(contest);
  arena::Scoreboard scoreboard(contest.entrants.size());
  const auto note = [&](arena::FinishedGame game, const arena::PlayedGame& played) {
    const Result<std::string> file =
        archive != nullptr ? archive->save_game(contest, game, played) : std::string();
    game.file = file.value_or("");
    if (contest.is_class()) {
      game.record = write_record_file(played.table).value_or("");
    }
    scoreboard.add(game);
    progress.show(scoreboard);
    return file.map([](const std::string&) {});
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
  print_lines(stdout, options.json ? results_json(contest, scoreboard)
                                   : describe_results(contest, scoreboard));
  std::fflush(stdout);
  if (contest.is_class()) {
    const Result<> graded = hand_out_grades(contest, scoreboard, archive, options);
    saved = saved ? graded : saved;
  }
  return ended ? saved : ended;
}

Result<> run_arena(const ArenaOptions& options) {
  const Result<arena::Contest> contest = contest_from(options);
  if (!contest) {
    return refuse(contest.error());
  }
  if (options.no_save) {
    return hold_contest(*contest, nullptr, options);
  }
  const std::filesystem::path folder = options.folder.empty()
                                           ? arena::Archive::fresh_folder(options.game)
                                           : std::filesystem::path(options.folder);
  return arena::Archive::create(folder).and_then([&](const arena::Archive& archive) {
    Result<> held = hold_contest(*contest, &archive, options);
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
  command.texts("[ENTRANTS]", options.entrants,
                "Two or more of bot:LEVEL, gtp:COMMAND and json:COMMAND, each after an optional "
                "NAME=; with --submissions, the marks, by default levels 0, 2, 4, 6 and 8");
  command.text("--submissions", options.submissions,
               "Grade a folder with a file or a folder for each student, in the sandbox");
  command.number(
      "--games", options.games, {1, 100'000},
      "For each pair of entrants, who swap sides; in a class, for each student and mark");
  command.number("--opening", options.opening, {0, 40},
                 "Start each game with this many random actions; 0 by default, 4 in a class");
  command.number("--per-game", options.per_game, {2, max_seats},
                 "Entrants in a game; 2 by default, one for each seat among classmates");
  command.number("--rivals", options.rivals, {0, arena::most_submissions},
                 "About how many classmates each student meets");
  command.number("--jobs", options.jobs, {1, 256}, "How many games to play side by side");
  command.flag("--sandbox", options.sandbox, "Run each program in a bubblewrap sandbox");
  command.text("--python", options.python, "The sandbox's Python; python3 by default");
  command.number("--memory", options.memory_mib, {32, 1'048'576},
                 "MiB for each program in the sandbox");
  command.number(
      "--patience", options.patience, {0, 100'000},
      "Timeouts after which a program may be withdrawn; 0, never, by default, 3 in a class");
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
  command.choice("--language", options.language, {"en", "pt"},
                 "Of a class's grades and report; the locale's by default");
  command.example("tabuleiro arena reversi bot:5 'gtp:/usr/games/gtp-rhino --level 1' --opening 4");
  command.example("tabuleiro arena lig4 --submissions class --jobs 4");
}

}  // namespace tabuleiro::app
