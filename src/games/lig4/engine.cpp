#include "game/search/alpha_beta.hpp"
#include "games/lig4/book.hpp"
#include "games/lig4/game.hpp"
#include "games/lig4/solver/prover.hpp"
#include "games/lig4/tree.hpp"

namespace tabuleiro::lig4 {
namespace {

/// The solver's nodes for one appraisal, by level from 1.
constexpr std::array<std::uint64_t, top_bot_level> appraisal_budgets = {
    10'000, 20'000, 50'000, 100'000, 200'000, 350'000, 600'000, 1'000'000, 2'000'000, 3'500'000};

/// A legal move, and what is proven of the game after it, for the opponent.
struct Branch {
  Column column;
  Board board;
  Bracket bracket;
};

bool tells_result(const Bracket& bracket) {
  return bracket.is_decided() || bracket.at_most < 0;
}

bool tells_score(const Bracket& bracket) {
  return bracket.is_exact();
}

/// Spreads a budget of nodes over the moves of one position: first on who wins, then on how soon.
class Appraiser {
public:
  explicit Appraiser(const Effort& effort)
      : stop_(effort.stop), nodes_left_(appraisal_budgets.at(effort.level - 1)) {}

  std::vector<Branch> branches_of(const Board& board) {
    // One winning move is cheaper to find than the worth of all, and it is what a hint needs.
    Bracket whole = consult_book(board);
    work_on(board, whole, tells_result, nodes_left_ * 2 / 3);

    std::vector<Branch> branches;
    for (const Column column : Tree::moves({board})) {
      branches.push_back(branch_of(board, column, whole));
    }
    // A second round hands what the easy moves left over to the hard ones.
    for (const Goal goal : {tells_result, tells_result, tells_score, tells_score}) {
      share_out(branches, goal);
    }
    return branches;
  }

private:
  using Goal = bool (*)(const Bracket&);

  static Branch branch_of(const Board& board, Column column, const Bracket& whole) {
    const Board next = board.after(column);
    if (next.is_over()) {
      const int score = next.is_won() ? -win_score(board.disc_count()) : 0;
      return {column, next, {score, score}};
    }
    Bracket bracket = consult_book(next);
    bracket.at_least = std::max(bracket.at_least, -whole.at_most);
    if (column == whole.move) {
      bracket.at_most = std::min(bracket.at_most, -whole.at_least);
    }
    return {column, next, bracket};
  }

  void share_out(std::vector<Branch>& branches, Goal goal) {
    const auto is_wanting = [goal](const Branch& branch) { return !goal(branch.bracket); };
    auto wanting = std::ranges::count_if(branches, is_wanting);
    for (Branch& branch : branches) {
      if (is_wanting(branch)) {
        work_on(branch.board, branch.bracket, goal, nodes_left_ / wanting--);
      }
    }
  }

  void work_on(const Board& board, Bracket& bracket, Goal goal, std::uint64_t share) {
    const auto keep_going = [&](std::uint64_t nodes) {
      return nodes < share && !goal(bracket) && !stop_.stop_requested();
    };
    if (keep_going(0)) {
      Prover prover(table_, {.keep_going = keep_going});
      prover.find_score(board, bracket);
      nodes_left_ -= std::min(nodes_left_, prover.nodes());
    }
  }

  BoundTable& table_ = cleared_thread_table();
  std::stop_token stop_;
  std::uint64_t nodes_left_;
};

/// From -99 to 99, for the side that has just moved, so it ranks between proven wins and losses.
int guess_hundredths(const Board& board, const Effort& effort) {
  // Fitted to the exact results of random openings.
  constexpr search::Score tempo = 6;
  constexpr search::Score half_sure = 12;
  // With an odd depth both sides get as many moves, the one being judged included.
  const search::Limits limits{.depth = effort.level < 6 ? 5 : 7};
  const auto replies = search::analyse<Tree>({board}, limits, effort.stop);
  const search::Score lead = tempo - replies.candidates.front().score;
  return 99 * lead / (std::abs(lead) + half_sure);
}

Worth worth_of(const Branch& branch, const Effort& effort) {
  const int at_least = -100 * branch.bracket.at_most;
  const int at_most = -100 * branch.bracket.at_least;
  const int guess = tells_result(branch.bracket) ? 0 : guess_hundredths(branch.board, effort);
  const int hundredths = std::clamp(guess, at_least, at_most);
  return {.hundredths = hundredths,
          .exact = branch.bracket.is_exact(),
          .chances = 500 + 5 * std::clamp(hundredths, -100, 100)};
}

}  // namespace

std::vector<Appraisal<Column>> Engine::appraise(const Rules::State& state, const Effort& effort) {
  std::vector<Appraisal<Column>> appraisals;
  for (const Branch& branch : Appraiser(effort).branches_of(state.board)) {
    appraisals.push_back({branch.column, worth_of(branch, effort)});
  }
  std::ranges::stable_sort(appraisals, std::greater{}, [](const Appraisal<Column>& appraisal) {
    // A loss that is not exact may be worse than it looks.
    return std::pair(appraisal.worth.hundredths, appraisal.worth.exact);
  });
  return appraisals;
}

}  // namespace tabuleiro::lig4
