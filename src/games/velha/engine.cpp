#include "games/velha/game.hpp"

namespace tabuleiro::velha {
namespace {

constexpr int beyond_any_score = 6;
constexpr std::array<Cell, cell_count> centre_first = {
    {{4}, {0}, {2}, {6}, {8}, {1}, {3}, {5}, {7}}};

bool is_free(const Board& board, Cell cell) {
  return (board.empty_cells() & only_cell(cell.index)) != 0;
}

/// The mover's exact score if it lies between the bounds, and otherwise the nearer bound or worse.
int score_within(const Board& board, int lower, int upper, std::uint64_t& nodes) {
  ++nodes;
  if (board.is_won()) {
    return std::popcount(board.marks[opponent_of(board.mover())]) - beyond_any_score;
  }
  if (board.empty_cells() == 0) {
    return 0;
  }
  for (const Cell cell : centre_first) {
    if (is_free(board, cell) && lower < upper) {
      lower = std::max(lower, -score_within(board.after(cell), -upper, -lower, nodes));
    }
  }
  return lower;
}

Worth exact_worth(int score) {
  if (score == 0) {
    return {.exact = true};
  }
  return {.hundredths = 100 * score, .exact = true, .chances = score > 0 ? 1000 : 0};
}

std::vector<Appraisal<Cell>> appraise_cells(const Board& board, std::uint64_t& nodes) {
  std::vector<Appraisal<Cell>> cells;
  for (const Cell cell : centre_first) {
    if (is_free(board, cell)) {
      const int reply = score_within(board.after(cell), -beyond_any_score, beyond_any_score, nodes);
      cells.push_back({cell, exact_worth(-reply)});
    }
  }
  std::ranges::stable_sort(cells, std::greater(),
                           [](const Appraisal<Cell>& each) { return each.worth.hundredths; });
  return cells;
}

}  // namespace

std::optional<Solution<Cell>> Engine::Solver::solve(const Rules::State& state,
                                                    const SolverControl& /*control*/) {
  std::uint64_t nodes = 0;
  const Appraisal<Cell> best = appraise_cells(state.board, nodes).front();
  return Solution<Cell>{best.worth.hundredths / 100, best.action, nodes};
}

std::vector<Appraisal<Cell>> Engine::appraise(const Rules::State& state, const Effort& /*effort*/) {
  std::uint64_t nodes = 0;
  return appraise_cells(state.board, nodes);
}

}  // namespace tabuleiro::velha
