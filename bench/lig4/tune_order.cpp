// Tunes the weights of the Lig4 solver's move order on random positions, and prints them for
// move_order.hpp. Each round nudges every weight at random, proves one position with the nudge and
// with its opposite, and leans towards whichever took fewer nodes (SPSA).

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/chance.hpp"
#include "games/lig4/solver/prover.hpp"

namespace tabuleiro::lig4 {
namespace {

constexpr int rounds = 60'000;
constexpr double first_rate = 0.02;
constexpr std::uint64_t most_nodes = 32 * Prover::nodes_between_polls;
/// Proofs smaller than this say little about large ones.
constexpr double few_nodes = 300;

struct Parameter {
  double value = 0;
  double nudge = 0;
};

/// For each seat, in the order of `OrderWeights`.
std::vector<Parameter> first_guess() {
  std::vector<Parameter> parameters;
  for (int seat = 0; seat < 2; ++seat) {
    for (const double tactic : {800, 400, 400, 400, -400, 350, 350}) {
      parameters.push_back({tactic, 120});
    }
    for (const double four : {70, 30, 70, 70, 60, 30}) {
      parameters.push_back({four, 25});
    }
    for (const double column : {0, 50, 100, 150}) {
      parameters.push_back({column, 50});
    }
    parameters.insert(parameters.end(), row_count, {0, 50});
  }
  return parameters;
}

SeatWeights weights_of(const std::vector<Parameter>& parameters, const std::vector<int>& signs,
                       int way) {
  SeatWeights weights{};
  std::size_t next = 0;
  const auto fill = [&](auto& group) {
    for (int& weight : group) {
      weight = static_cast<int>(
          std::lround(parameters[next].value + way * signs[next] * parameters[next].nudge));
      ++next;
    }
  };
  for (OrderWeights& of_seat : weights) {
    fill(of_seat.traits);
    fill(of_seat.columns);
    fill(of_seat.rows);
  }
  return weights;
}

struct Question {
  Board board;
  int target = 0;
};

/// Random moves that do not lose at once, and a target that is most often next to a draw.
Question random_question(Chance& chance) {
  Board board;
  for (int discs = 10 + chance.below(10); board.disc_count() < discs;) {
    const Column column{chance.below(column_count)};
    if ((board.landing(column) & Node::of(board).safe_moves()) != 0) {
      board = board.after(column);
    }
    if (Bracket::of(board).is_exact()) {
      board = {};
    }
  }
  return {board, chance.below(2) == 0 ? chance.below(2) : chance.below(12) - 5};
}

double nodes_to_answer(const Question& question, const SeatWeights& weights, BoundTable& table) {
  table.clear();
  Prover prover(table, {.keep_going = [](std::uint64_t nodes) { return nodes < most_nodes; },
                        .weights = weights});
  Bracket bracket = Bracket::of(question.board);
  prover.settle(question.board, question.target, bracket);
  return static_cast<double>(prover.nodes());
}

SeatWeights tune() {
  Chance chance(1);
  BoundTable table(std::size_t{1} << 20);
  std::vector<Parameter> parameters = first_guess();
  std::vector<int> signs(parameters.size());
  for (int round = 0; round < rounds; ++round) {
    const Question question = random_question(chance);
    for (int& sign : signs) {
      sign = 2 * chance.below(2) - 1;
    }
    const double with = nodes_to_answer(question, weights_of(parameters, signs, 1), table);
    const double against = nodes_to_answer(question, weights_of(parameters, signs, -1), table);
    const double gain = 2 * (against - with) / (against + with + 2 * few_nodes);
    const double rate = first_rate * (rounds - round) / rounds;
    for (std::size_t at = 0; at < parameters.size(); ++at) {
      parameters[at].value += rate * gain * signs[at] * parameters[at].nudge;
    }
  }
  return weights_of(parameters, signs, 0);
}

}  // namespace
}  // namespace tabuleiro::lig4

int main() {
  for (const tabuleiro::lig4::OrderWeights& weights : tabuleiro::lig4::tune()) {
    fmt::print("{{{{{}}}, {{{}}}, {{{}}}}},\n", fmt::join(weights.traits, ", "),
               fmt::join(weights.columns, ", "), fmt::join(weights.rows, ", "));
  }
}
