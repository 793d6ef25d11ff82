#include <future>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/othello/player.hpp"
#include "frontends/othello/protocol.hpp"
#include "games/reversi/notation/ggf.hpp"
#include "games/reversi/notation/scoresheet.hpp"

namespace tabuleiro::othello {
namespace {

using reversi::Scoresheet;
using reversi::Verdict;

/// A script sends its next command at once, and still wants an answer that was thought about. So a
/// search may last this long, counted from its start, before most commands stop it.
constexpr std::chrono::milliseconds head_start{500};

std::string discs_text(int hundredths) {
  return fmt::format("{:.2f}", hundredths / 100.0);
}

/// Searches run on a thread of their own, so that commands are heard meanwhile. One that touches
/// the game or the player first ends the search, and so the two threads never share them.
class NBoard final : public Protocol {
public:
  NBoard(const Strength& strength, Outputs outputs)
      : outputs_(std::move(outputs)), player_(strength), overtime_(strength.overtime) {}

  ~NBoard() override { end_search(Clock::now() + overtime_); }

  bool handle(std::string_view line) override {
    const Words words = words_of(line);
    if (words.empty()) {
      return true;
    }
    const std::string& command = words.front();
    const std::string argument = words.size() > 1 ? words[1] : "";

    if (command == "nboard") {
      outputs_.answer("set myname Tabuleiro");
    } else if (command == "ping") {
      end_search(Clock::now());
      outputs_.answer("pong " + argument);
    } else if (command == "learn") {
      outputs_.answer("learned");
    } else if (command == "set" && argument == "game") {
      set_game(line);
    } else if (command == "set" && argument == "depth") {
      set_depth(words.back());
    } else if (command == "move") {
      move(argument);
    } else if (command == "go") {
      start_search(false, [this](const std::stop_token& stop) { go(stop); });
    } else if (command == "hint") {
      const int lines = std::clamp(parse_natural(argument).value_or(1), 1, reversi::square_count);
      start_search(true, [this, lines](const std::stop_token& stop) { hint(lines, stop); });
    } else if (command == "analyze") {
      start_search(true, [this](const std::stop_token& stop) { analyze(stop); });
    } else if (command == "quit") {
      end_search(search_start_ + head_start);
    } else if (words.size() == 1 && (reversi::Rules::parse(command) || command == "pa")) {
      move(command);
    }
    return command != "quit";
  }

private:
  using Clock = std::chrono::steady_clock;

  void start_search(bool is_advice, const std::function<void(const std::stop_token&)>& search) {
    end_search(search_start_ + head_start);
    player_.suggest_depth(depth_);
    stop_ = {};
    is_advising_ = is_advice;
    search_start_ = Clock::now();
    search_ = std::async(std::launch::async, search, stop_.get_token());
  }

  /// Stops a search that is still running at `deadline`. A "go" answers with its best move so far.
  void end_search(Clock::time_point deadline) {
    if (search_.valid()) {
      search_.wait_until(deadline);
      stop_.request_stop();
      std::exchange(search_, {}).wait();
    }
  }

  /// Advice on a position that is gone is of no use, but a "go" is still owed its move.
  void leave_position() { end_search(is_advising_ ? Clock::now() : search_start_ + head_start); }

  double seconds_searched() const { return Seconds(Clock::now() - search_start_).count(); }

  void set_game(std::string_view line) {
    leave_position();
    if (const Reading<Transcript> game = reversi::read_ggf(line); !game) {
      outputs_.complain("set game: " + to_refusal(game.error()).message);
    } else {
      const reversi::GgfSituation situation = reversi::read_ggf_situation(line);
      sheet_ = Scoresheet::following(game->line);
      if (situation.ends_with_pass) {
        static_cast<void>(sheet_.enter("pa"));  // `read_ggf` has checked it
      }
      seconds_left_ = situation.seconds_left;
    }
  }

  void set_depth(std::string_view word) {
    if (is_advising_) {
      end_search(Clock::now());
    }
    if (const std::optional<int> depth = parse_natural(word)) {
      depth_ = std::clamp(*depth, 1, Strength::greatest_depth);
    } else {
      outputs_.complain(fmt::format("set depth: \"{}\" is not a whole number", excerpt_of(word)));
    }
  }

  /// Such as "f5" or "f5/-1.50/2.3", with a score and the seconds taken.
  void move(std::string_view text) {
    leave_position();
    const std::string_view word = until(text, "/");
    const Seat seat = reversi::is_written_pass(word) ? sheet_.turn() : sheet_.state().board.mover();
    if (const Reading<> entered = sheet_.enter(word); !entered) {
      outputs_.complain(to_refusal(entered.error()).message);
    } else if (seconds_left_[seat]) {
      *seconds_left_[seat] -= reversi::seconds_taken(text);
    }
  }

  void go(const std::stop_token& stop) {
    const reversi::Board& board = sheet_.state().board;
    if (sheet_.owes_pass() || board.is_over()) {
      outputs_.answer("=== PA");
      return;
    }
    const std::optional<double> left = seconds_left_[board.mover()];
    const auto time = left ? std::optional(share_of(Seconds(*left), board)) : std::nullopt;
    outputs_.answer("status Thinking");
    const Choice choice = player_.choose(sheet_.state(), time, stop, reporter());
    outputs_.answer(fmt::format("=== {}/{}/{:.2f}", capital_name(choice.square),
                                choice.hundredths ? discs_text(*choice.hundredths) : "",
                                seconds_searched()));
  }

  void hint(int lines, const std::stop_token& stop) {
    if (!sheet_.state().board.is_over()) {
      outputs_.answer("status Analyzing");
      player_.weigh(sheet_.state().board, sheet_.owes_pass() ? 1 : lines, stop, reporter());
    }
    outputs_.answer("status");
  }

  reversi::Thinker::Report reporter() const {
    return [this](const Verdict& verdict) {
      const std::string depth = verdict.exact ? "100%" : std::to_string(verdict.depth);
      const bool passes = sheet_.owes_pass();
      for (const auto& [square, hundredths] : verdict.moves) {
        outputs_.answer(fmt::format("search {}{} {} 0 {}", passes ? "PA-" : "",
                                    capital_name(square),
                                    discs_text(passes ? -hundredths : hundredths), depth));
      }
      outputs_.answer(fmt::format("nodestats {} {:.2f}", verdict.nodes, seconds_searched()));
    };
  }

  /// Scores each position for the side on turn, from the end backwards. A pass counts as a move.
  void analyze(const std::stop_token& stop) {
    const Line line = sheet_.line();
    outputs_.answer("status Analyzing");
    for (std::size_t length = line.log.size() + 1; length-- > 0;) {
      const Scoresheet then = Scoresheet::following(line.first(length));
      const reversi::Board& board = then.state().board;
      const int score = board.is_over() ? 100 * board.final_margin()
                                        : player_.weigh(board, 1, stop).moves.front().hundredths;
      if (stop.stop_requested()) {
        break;
      }
      const int after_any_pass = then.ply_count() + (then.owes_pass() ? 1 : 0);
      if (after_any_pass <= sheet_.ply_count()) {
        outputs_.answer(fmt::format("analysis {} {}", after_any_pass, discs_text(score)));
      }
      if (then.owes_pass()) {
        outputs_.answer(fmt::format("analysis {} {}", then.ply_count(), discs_text(-score)));
      }
    }
    outputs_.answer("status");
  }

  Outputs outputs_;
  Player player_;
  std::chrono::seconds overtime_;
  /// For the next search.
  int depth_ = Strength::default_depth;
  Scoresheet sheet_{"move F5"};
  /// By seat.
  std::array<std::optional<double>, 2> seconds_left_;

  std::stop_source stop_;
  bool is_advising_ = false;
  Clock::time_point search_start_;
  std::future<void> search_;
};

}  // namespace

std::unique_ptr<Protocol> speak_nboard(const Strength& strength, const Outputs& outputs) {
  return std::make_unique<NBoard>(strength, outputs);
}

}  // namespace tabuleiro::othello
