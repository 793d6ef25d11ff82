#include "reversi_rivals.hpp"

#include <fmt/format.h>

#include "dialogue.hpp"
#include "games/reversi/rules.hpp"
#include "scratch_folder.hpp"

// Neither program can be given a fraction of a second, so each plays at a depth that takes it a few
// hundredths.

namespace tabuleiro::bench {
namespace {

using reversi::Board;
using reversi::Square;

/// The square that follows the first blank of `answer`.
Square square_in(const std::string& answer) {
  const std::optional<Square> square =
      reversi::Rules::parse(answer.substr(answer.find(' ') + 1, 2));
  if (!square) {
    throw std::runtime_error("expected a move, not: " + answer);
  }
  return *square;
}

/// Speaks GTP, and makes passes by itself.
class Grhino : public Rival {
public:
  explicit Grhino(const std::filesystem::path& program)
      : dialogue_({program, "--book=0", "--rand=0", "--mid=5", "--end=14", "--win=15"},
                  folder_.path()) {
    ask("boardsize 8");
  }

  void start_game() override { ask("clear_board"); }

  void observe(const Board& before, Square square) override {
    ask(fmt::format("play {} {}", colour_of(before), reversi::Rules::notate(square)));
  }

  Square choose(const Board& board) override {
    return square_in(ask("reg_genmove " + colour_of(board)));
  }

  double cpu_seconds() const override { return dialogue_.cpu_seconds(); }

private:
  static std::string colour_of(const Board& board) {
    return board.mover() == reversi::black ? "black" : "white";
  }

  std::string ask(const std::string& command) {
    dialogue_.say(command);
    std::string answer = dialogue_.await({"=", "?"});
    if (answer.starts_with("?")) {
      throw std::runtime_error(fmt::format("GRhino refused `{}`: {}", command, answer));
    }
    return answer;
  }

  ScratchFolder folder_;
  Dialogue dialogue_;
};

/// Speaks the NBoard protocol, and is given each position whole.
class Ntest : public Rival {
public:
  Ntest(const std::filesystem::path& program, const std::filesystem::path& files) {
    for (const char* name : {"coefficients", "resource", "TestGames.ggf"}) {
      folder_.link(files / name);
    }
    // For each of its two players: no contempt, no randomness, no book and nothing printed.
    folder_.write("parameters.txt", "256 2.4\nJA s12 0 0 0 0 0 0 0 0\nJA s12 0 0 0 0 0 0 0 0\n");
    dialogue_.emplace(std::vector<std::string>{program, "x"}, folder_.path());
    dialogue_->say("nboard 2");
    dialogue_->say("set depth 14");
    // Its first search also sets up its table, which should not count as thinking.
    Ntest::choose(Board().after(reversi::square_at(5, 4)));
  }

  void start_game() override {}
  void observe(const Board& /*before*/, Square /*square*/) override {}

  Square choose(const Board& board) override {
    std::string squares(reversi::square_count, '-');
    for (const Seat seat : {reversi::black, reversi::white}) {
      for (const int index : list_cells(board.discs(seat))) {
        squares[index] = symbol_of(seat);
      }
    }
    dialogue_->say(
        fmt::format("set game (;GM[Othello]TY[8]BO[8 {} {}];)", squares, symbol_of(board.mover())));
    dialogue_->say("go");
    return square_in(dialogue_->await({"=== "}));
  }

  double cpu_seconds() const override { return dialogue_->cpu_seconds(); }

private:
  static char symbol_of(Seat seat) { return seat == reversi::black ? '*' : 'O'; }

  ScratchFolder folder_;
  std::optional<Dialogue> dialogue_;
};

}  // namespace

std::unique_ptr<Rival> start_grhino(const std::filesystem::path& program) {
  return std::make_unique<Grhino>(program);
}

std::unique_ptr<Rival> start_ntest(const std::filesystem::path& program,
                                   const std::filesystem::path& files) {
  return std::make_unique<Ntest>(program, files);
}

}  // namespace tabuleiro::bench
