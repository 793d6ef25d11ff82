// Prints src/games/lig4/book_entries.inc. The work is cut into jobs that share nothing, so the
// output is the same for any number of cores.

#include <map>

#include <fmt/format.h>

#include "games/lig4/book.hpp"
#include "games/lig4/solver/prover.hpp"
#include "layers.hpp"

namespace tabuleiro::lig4 {
namespace {

/// By the key of a board and by that of its mirror image.
using Scores = std::map<std::uint64_t, int>;

/// Neighbours have much in common, so a job takes a long run of them.
std::vector<Bracket> solve_all(const Layer& layer) {
  constexpr std::size_t jobs = 8;
  std::vector<Bracket> brackets(layer.size());
  run_jobs(jobs, [&](std::size_t job) {
    BoundTable table(std::size_t{512} << 20);
    Prover prover(table, {});
    for (std::size_t at = job * layer.size() / jobs; at < (job + 1) * layer.size() / jobs; ++at) {
      const Board board = board_after(layer[at]);
      brackets[at] = Bracket::of(board);
      prover.find_score(board, brackets[at]);
    }
    fmt::print(stderr, "part {} of {}: {} nodes\n", job + 1, jobs, prover.nodes());
  });
  return brackets;
}

Scores scores_of(const Layer& layer, const std::vector<Bracket>& brackets) {
  Scores scores;
  for (std::size_t at = 0; at < layer.size(); ++at) {
    const Board board = board_after(layer[at]);
    scores[board.key()] = scores[board.mirror_image().key()] = brackets[at].at_least;
  }
  return scores;
}

/// Ties go to the more central column.
Bracket best_move(const Board& board, const Scores& next) {
  Bracket best{.at_least = -no_ceiling};
  for (const Column column : centre_outwards) {
    if (const int score = -next.at(board.after(column).key()); score > best.at_least) {
      best = {score, score, column};
    }
  }
  return best;
}

void print_book() {
  std::array<Layer, book_discs + 1> layers = {Layer{""}};
  for (int discs = 1; discs <= book_discs; ++discs) {
    layers[discs] = after_every_move(layers[discs - 1]);
  }
  std::array<std::vector<Bracket>, book_discs + 1> brackets;
  brackets.back() = solve_all(layers.back());
  for (int discs = book_discs - 1; discs >= 0; --discs) {
    const Scores next = scores_of(layers[discs + 1], brackets[discs + 1]);
    for (const std::string& moves : layers[discs]) {
      brackets[discs].push_back(best_move(board_after(moves), next));
    }
  }
  fmt::print("// Printed by bench/lig4/make_book: the moves, the score, and a best column.\n");
  for (int discs = 0; discs <= book_discs; ++discs) {
    for (std::size_t at = 0; at < layers[discs].size(); ++at) {
      const Bracket& bracket = brackets[discs][at];
      fmt::print("{{\"{}\", {}, {}}},\n", layers[discs][at], bracket.at_least,
                 digit_of(bracket.move));
    }
  }
}

}  // namespace
}  // namespace tabuleiro::lig4

int main() {
  tabuleiro::lig4::print_book();
}
