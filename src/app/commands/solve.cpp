#include <chrono>
#include <thread>

#include <fmt/format.h>

#include "app/command.hpp"
#include "app/input.hpp"
#include "app/interruption.hpp"
#include "app/print.hpp"
#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "club/study/analysts.hpp"
#include "games/all_games.hpp"
#include "terminal/line_splitter.hpp"

namespace tabuleiro::app {
namespace {

constexpr int mebibyte_shift = 20;

struct SolveOptions {
  std::string game;
  int threads = 1;
  bool no_book = false;
  int table_mb = static_cast<int>(SolverOptions{}.table_bytes >> mebibyte_shift);
};

/// Tells standard error how a search is going, once it has lasted long enough to wonder.
class ProgressLine {
public:
  explicit ProgressLine(int line_number) : line_number_(line_number) {}

  void operator()(const SolverProgress& progress) {
    const Clock::time_point now = Clock::now();
    if (now < next_) {
      return;
    }
    next_ = now + interval;
    print_line(stderr, "line {}: {:.0f} s, {} million positions, score from {} to {}", line_number_,
               std::chrono::duration<double>(now - start_).count(), progress.nodes / 1'000'000,
               progress.at_least, progress.at_most);
  }

private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::seconds interval{2};

  int line_number_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_ = start_ + interval;
};

/// Whether a line is blank, a spreadsheet's empty row or a comment.
bool is_spacing(std::string_view line) {
  const std::string_view rest = skip(line, " \t,;|\"'");
  return rest.empty() || line.starts_with('#') || line.starts_with('%');
}

/// Answers each line that holds a position with one line, so that the two stay in step.
class LineSolver {
public:
  LineSolver(std::unique_ptr<TextSolver> solver, std::stop_token stop)
      : solver_(std::move(solver)), stop_(std::move(stop)) {}

  Result<> run() {
    StoppableInput input(stop_);
    terminal::LineSplitter lines([&input] { return input.next_byte(); });
    bool has_text = false;
    for (auto line = lines.next(); line && !stop_.stop_requested(); line = lines.next()) {
      ++line_number_;
      const std::string_view text = trim(line->text);
      has_text = has_text || line->too_long || !text.empty();
      if (line->too_long) {
        report_bad_line(fmt::format("it is longer than {} bytes", terminal::longest_line));
      } else if (line->not_text && !is_spacing(text)) {
        report_bad_line(std::string(terminal::not_text_cause));
      } else if (!is_spacing(text)) {
        answer(text);
      }
    }
    // Among positions a blank line is only spacing, but by itself it is the list of no moves.
    if (!has_text && line_number_ == 1 && !stop_.stop_requested()) {
      answer("");
    }
    return verdict();
  }

private:
  void answer(std::string_view text) {
    const auto solved = solver_->solve(text, {stop_, ProgressLine(line_number_)});
    if (!solved) {
      report_bad_line(to_refusal(solved.error()).message);
    } else if (const auto& solution = *solved) {
      if (!solution->caveat.empty()) {
        print_line(stderr, "tabuleiro: line {}: {}", line_number_, solution->caveat);
      }
      print_line(stdout, "{} {} {}", solution->score, solution->best.value_or("-"),
                 solution->nodes);
      std::fflush(stdout);
      ++solved_count_;
    }
  }

  void report_bad_line(const std::string& cause) {
    print_line(stderr, "tabuleiro: line {}: {}", line_number_, cause);
    print_line(stdout, "?");
    std::fflush(stdout);
    ++bad_count_;
  }

  Result<> verdict() const {
    if (stop_.stop_requested()) {
      return refuse(codes::unavailable, fmt::format("cancelled, with {} solved", solved_count_));
    }
    if (std::ferror(stdout) != 0) {
      return refuse(codes::unavailable, "the results could not be written");
    }
    if (bad_count_ > 0) {
      return refuse(codes::bad_notation, fmt::format("{} of {} positions could not be read",
                                                     bad_count_, bad_count_ + solved_count_));
    }
    return {};
  }

  std::unique_ptr<TextSolver> solver_;
  std::stop_token stop_;
  int line_number_ = 0;
  int solved_count_ = 0;
  int bad_count_ = 0;
};

Result<> run_solve(const SolveOptions& options) {
  return club::study::find_subject(games::all_games(), options.game)
      .and_then([&](const club::study::Subject& game) {
        const Interruption interruption;
        const SolverOptions chosen{Threads::of<std::jthread>(options.threads), !options.no_book,
                                   static_cast<std::size_t>(options.table_mb) << mebibyte_shift};
        return decode_redirected_input().and_then(
            [&] { return LineSolver(game.analyst->solver(chosen), interruption.token()).run(); });
      });
}

}  // namespace

void add_solve(Command& program) {
  Command command = program.subcommand(
      "solve", "Print the exact score of the position on each line of standard input");
  SolveOptions& options = command.runs(run_solve);
  command.text("GAME", options.game, "The id of a game that has an engine");
  command.suggest("GAME", games::all_game_ids());
  command.number("--threads", options.threads, {1, 256}, "How many threads search each position");
  command.flag("--no-book", options.no_book, "Search the opening too, instead of looking it up");
  command.number("--table-mb", options.table_mb, {1, 65536},
                 "The most memory for the table of positions, in MiB");
  command.example("echo 4453 | tabuleiro solve lig4");
}

}  // namespace tabuleiro::app
