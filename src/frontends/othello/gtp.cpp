#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "frontends/othello/player.hpp"
#include "frontends/othello/protocol.hpp"
#include "games/reversi/notation/scoresheet.hpp"
#include "terminal/board.hpp"

namespace tabuleiro::othello {
namespace {

using Arguments = std::span<const std::string>;
/// The text of a success or of a failure.
using GtpAnswer = tl::expected<std::string, std::string>;

tl::unexpected<std::string> gtp_failure(std::string reason) {
  return tl::unexpected(std::move(reason));
}

std::optional<Seat> colour_named(std::string_view word) {
  if (word == "b" || word == "black") {
    return reversi::black;
  }
  return word == "w" || word == "white" ? std::optional(reversi::white) : std::nullopt;
}

/// Drops any fraction, which some programs send with their seconds.
std::optional<int> whole_part(std::string_view word) {
  return parse_natural(until(word, "."));
}

class Gtp final : public Protocol {
public:
  Gtp(const Strength& strength, Outputs outputs)
      : outputs_(std::move(outputs)), player_(strength) {}

  bool handle(std::string_view line) override {
    const Words words = words_of(line);
    if (words.empty()) {
      return true;
    }
    const bool has_id = skip(words.front(), ascii_digits).empty();
    const Arguments command = Arguments(words).subspan(has_id ? 1 : 0);
    const GtpAnswer answer = obey(command);
    outputs_.answer(fmt::format("{}{} {}\n", answer ? '=' : '?', has_id ? words.front() : "",
                                answer ? *answer : answer.error()));
    return command.empty() || command.front() != "quit";
  }

private:
  struct Command {
    std::string_view name;
    std::size_t arguments = 0;
    /// Null for one that only needs acknowledging.
    GtpAnswer (Gtp::*run)(Arguments) = nullptr;
    std::string_view fixed_answer;
  };

  /// The time that must last for `moves`, or for the rest of the game if that is 0.
  struct Allowance {
    Seconds time{};
    int moves = 0;
  };

  static std::span<const Command> commands() {
    static constexpr std::array<Command, 19> all = {{
        {"protocol_version", 0, nullptr, "2"},
        {"name", 0, nullptr, "Tabuleiro"},
        {"version", 0, nullptr, TABULEIRO_VERSION},
        {"known_command", 1, &Gtp::known_command},
        {"list_commands", 0, &Gtp::list_commands},
        {"quit"},
        {"list_games", 0, nullptr, "Othello\nReversi"},
        {"set_game", 1, &Gtp::set_game},
        {"boardsize", 1, &Gtp::boardsize},
        {"clear_board", 0, &Gtp::clear_board},
        {"komi", 1},
        {"play", 2, &Gtp::play},
        {"genmove", 1, &Gtp::genmove},
        {"reg_genmove", 1, &Gtp::reg_genmove},
        {"undo", 0, &Gtp::undo},
        {"time_settings", 3, &Gtp::time_settings},
        {"time_left", 3, &Gtp::time_left},
        {"final_score", 0, &Gtp::final_score},
        {"showboard", 0, &Gtp::showboard},
    }};
    return all;
  }

  static const Command* order_named(std::string_view name) {
    const auto found = std::ranges::find(commands(), name, &Command::name);
    return found == commands().end() ? nullptr : &*found;
  }

  GtpAnswer obey(Arguments command) {
    const Command* order = command.empty() ? nullptr : order_named(command.front());
    if (order == nullptr) {
      return gtp_failure("unknown command");
    }
    if (command.size() <= order->arguments) {
      return gtp_failure("syntax error");
    }
    return order->run == nullptr ? GtpAnswer(order->fixed_answer)
                                 : (this->*order->run)(command.subspan(1));
  }

  const reversi::Scoresheet& sheet() const { return history_.back(); }

  GtpAnswer known_command(Arguments name) {
    return order_named(name[0]) != nullptr ? "true" : "false";
  }

  GtpAnswer list_commands(Arguments /*none*/) {
    std::vector<std::string_view> names;
    for (const Command& order : commands()) {
      names.push_back(order.name);
    }
    return fmt::format("{}", fmt::join(names, "\n"));
  }

  GtpAnswer set_game(Arguments game) {
    const bool is_ours = game[0] == "othello" || game[0] == "reversi";
    return is_ours ? GtpAnswer() : gtp_failure("unsupported game");
  }

  GtpAnswer boardsize(Arguments size) {
    const std::optional<int> side = parse_natural(size[0]);
    if (side != reversi::side) {
      return gtp_failure(side ? "unacceptable size" : "syntax error");
    }
    return clear_board({});
  }

  GtpAnswer clear_board(Arguments /*none*/) {
    history_.erase(history_.begin() + 1, history_.end());
    clocks_.fill(full_clock_);
    return {};
  }

  GtpAnswer play(Arguments move) {
    const std::optional<Seat> seat = colour_named(move[0]);
    if (!seat) {
      return gtp_failure("syntax error");
    }
    reversi::Scoresheet next = sheet();
    if (const Reading<> entered = next.enter(move[1], seat); !entered) {
      return gtp_failure(entered.error().flaw == Flaw::not_a_move ? "syntax error"
                                                                  : "illegal move");
    }
    // Passes after the end change nothing, and there is no limit to them.
    if (next.ply_count() > sheet().ply_count()) {
      history_.push_back(std::move(next));
    }
    return {};
  }

  GtpAnswer genmove(Arguments colour) {
    const auto start = std::chrono::steady_clock::now();
    return reg_genmove(colour).map([&](const std::string& move) {
      static_cast<void>(play(std::array{colour[0], simplify(move)}));  // the engine's own is legal
      if (auto& clock = clocks_[*colour_named(colour[0])]; clock && clock->moves == 0) {
        clock->time -= std::chrono::steady_clock::now() - start;
      }
      return move;
    });
  }

  GtpAnswer reg_genmove(Arguments colour) {
    const std::optional<Seat> seat = colour_named(colour[0]);
    const reversi::Rules::State& state = sheet().state();
    if (!seat) {
      return gtp_failure("syntax error");
    }
    if (state.board.is_over() || state.passed == seat) {
      return "pass";
    }
    if (state.board.mover() != seat) {
      return gtp_failure("it is the other color's turn");
    }
    const std::optional<Allowance>& clock = clocks_[*seat];
    const auto time =
        clock ? std::optional(share_of(clock->time, state.board, clock->moves)) : std::nullopt;
    return capital_name(player_.choose(state, time, {}).square);
  }

  GtpAnswer undo(Arguments /*none*/) {
    if (history_.size() == 1) {
      return gtp_failure("cannot undo");
    }
    history_.pop_back();
    return {};
  }

  /// Main time, then a period and its moves. A period with no moves means no limit.
  GtpAnswer time_settings(Arguments figures) {
    const std::optional<int> main_time = whole_part(figures[0]);
    const std::optional<int> period = whole_part(figures[1]);
    const std::optional<int> moves = whole_part(figures[2]);
    if (!main_time || !period || !moves) {
      return gtp_failure("syntax error");
    }
    if (*period > 0 && *moves == 0) {
      full_clock_.reset();
    } else {
      full_clock_ = *main_time > 0
                        ? Allowance{Seconds(*main_time)}
                        : Allowance{Seconds(*period), std::min(*moves, reversi::square_count)};
    }
    clocks_.fill(full_clock_);
    return {};
  }

  GtpAnswer time_left(Arguments figures) {
    const std::optional<Seat> seat = colour_named(figures[0]);
    const std::optional<int> time = whole_part(figures[1]);
    const std::optional<int> moves = whole_part(figures[2]);
    if (!seat || !time || !moves) {
      return gtp_failure("syntax error");
    }
    clocks_[*seat] = Allowance{Seconds(*time), std::min(*moves, reversi::square_count)};
    return {};
  }

  GtpAnswer final_score(Arguments /*none*/) {
    const reversi::Board& board = sheet().state().board;
    if (!board.is_over()) {
      return gtp_failure("cannot score");
    }
    const int margin = board.final_margin();
    const bool black_won = (margin > 0) == (board.mover() == reversi::black);
    return margin == 0 ? "0" : fmt::format("{}+{}", black_won ? 'B' : 'W', std::abs(margin));
  }

  GtpAnswer showboard(Arguments /*none*/) {
    const GridView view = reversi::Rules::view(sheet().state(), Viewer{});
    std::string board = terminal::draw_board(view, {.origin = 1, .letters = true});
    board.pop_back();
    return '\n' + board;
  }

  Outputs outputs_;
  Player player_;
  /// The opening, and the game after each move or written pass.
  std::vector<reversi::Scoresheet> history_{reversi::Scoresheet("play black F5")};
  std::optional<Allowance> full_clock_;
  /// By seat.
  std::array<std::optional<Allowance>, 2> clocks_;
};

}  // namespace

std::unique_ptr<Protocol> speak_gtp(const Strength& strength, const Outputs& outputs) {
  return std::make_unique<Gtp>(strength, outputs);
}

}  // namespace tabuleiro::othello
