// Prints a game's even_openings.inc: random lines that its engine finds even, from a fixed seed.
// Usage: make_openings lig4|reversi COUNT

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "games/lig4/rules.hpp"
#include "games/lig4/solver/prover.hpp"
#include "games/reversi/rules.hpp"
#include "games/reversi/thinker.hpp"

namespace tabuleiro {
namespace {

constexpr std::uint64_t seed = 1;
constexpr int moves_in_an_opening = 8;

/// Takes proven draws in which no move is forced at once.
class Lig4Judge {
public:
  using Rules = lig4::Rules;
  /// The first move is free.
  static constexpr std::string_view first_move{};

  bool is_even(const lig4::Board& board) {
    if (!seen_.insert(std::min(board.key(), board.mirror_image().key())).second ||
        (lig4::threats_of(board.discs(1), lig4::all_slots & ~board.filled()) & board.landings()) !=
            0) {
      return false;
    }
    lig4::Bracket bracket = lig4::Bracket::of(board);
    lig4::Prover prover(table_, {.keep_going = [](std::uint64_t nodes) { return nodes < budget; }});
    for (const int target : {1, 0}) {
      if (bracket.leaves_open(target) && !prover.settle(board, target, bracket)) {
        return false;
      }
    }
    return bracket.is_exact() && bracket.at_least == 0;
  }

private:
  /// Nodes. A position that takes more is passed over.
  static constexpr std::uint64_t budget = 1'500'000;

  lig4::BoundTable table_{std::size_t{128} << 20};
  std::set<std::uint64_t> seen_;
};

/// Takes what a deep search scores near zero. The shallower ones only save its time.
class ReversiJudge {
public:
  using Rules = reversi::Rules;
  /// The other three are its mirror images.
  static constexpr std::string_view first_move = "f5";

  bool is_even(const reversi::Board& board) {
    return seen_.emplace(board.discs(reversi::black), board.discs(reversi::white)).second &&
           is_within(board, 10'000, 300) && is_within(board, 100'000, 150) &&
           is_within(board, 1'000'000, 100);
  }

private:
  static bool is_within(const reversi::Board& board, std::uint64_t nodes, int hundredths) {
    const reversi::Verdict verdict = reversi::think_afresh(board, {.nodes = nodes});
    return std::abs(verdict.moves.front().hundredths) <= hundredths;
  }

  std::set<std::pair<reversi::Bitboard, reversi::Bitboard>> seen_;
};

template <class Judge>
void print_openings(int count) {
  using Rules = typename Judge::Rules;
  Judge judge;
  Chance chance(seed);
  fmt::print("// Made by bench/openings/make_openings.\n");
  while (count > 0) {
    typename Rules::State state = Rules::start({}, chance);
    std::vector<std::string> line;
    // A line that ends early or has a pass stops short, and is dropped.
    for (Seat seat = 0;
         std::ssize(line) < moves_in_an_opening && Rules::to_act(state).contains(seat);
         seat = opponent_of(seat)) {
      const auto action = line.empty() && !Judge::first_move.empty()
                              ? Rules::parse(Judge::first_move).value()
                              : chance.pick(Rules::legal_actions(state, seat));
      state = Rules::apply(state, seat, action, chance);
      line.push_back(Rules::notate(action));
    }
    if (std::ssize(line) == moves_in_an_opening && Rules::to_act(state).contains(0) &&
        judge.is_even(state.board)) {
      fmt::print("\"{}\",\n", fmt::join(line, " "));
      std::fflush(stdout);
      --count;
    }
  }
}

int make_openings(int argc, char** argv) {
  const std::string_view game = argc == 3 ? argv[1] : "";
  const std::optional<int> count = argc == 3 ? parse_natural(argv[2]) : std::nullopt;
  if (!count || (game != "lig4" && game != "reversi")) {
    fmt::print(stderr, "Usage: make_openings lig4|reversi COUNT\n");
    return 2;
  }
  (game == "lig4" ? print_openings<Lig4Judge> : print_openings<ReversiJudge>)(*count);
  return 0;
}

}  // namespace
}  // namespace tabuleiro

int main(int argc, char** argv) {
  return tabuleiro::make_openings(argc, argv);
}
