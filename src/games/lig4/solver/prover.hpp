#pragma once

#include <functional>
#include <vector>

#include "games/lig4/solver/bracket.hpp"
#include "games/lig4/solver/crew.hpp"
#include "games/lig4/solver/move_order.hpp"
#include "games/lig4/solver/table.hpp"

namespace tabuleiro::lig4 {

struct Choices;

enum class Instructions { portable, avx2 };

/// The fastest that this processor has. Both visit the same nodes and give the same answers.
Instructions best_instructions();

/// One thread's search for whether a score can be reached. Without a crew, what it does depends
/// only on what it is asked and on what the table holds.
class Prover {
public:
  static constexpr std::uint64_t nodes_between_polls = 1024;

  struct Options {
    /// Given the nodes so far, every `nodes_between_polls`. False abandons the search.
    std::function<bool(std::uint64_t)> keep_going = [](std::uint64_t) { return true; };
    /// Shared with the other threads that work on the same question, if there are any.
    Crew* crew = nullptr;
    Instructions instructions = best_instructions();
    SeatWeights weights = tuned_weights;
  };

  Prover(BoundTable& table, Options options) : table_(table), options_(std::move(options)) {}

  /// Narrows `bracket`, which holds for `board`, until it tells whether the score reaches `target`.
  /// False if the search was abandoned first.
  bool settle(const Board& board, int target, Bracket& bracket);

  /// Narrows `bracket` to the exact score, or as far as it gets before the search is abandoned.
  bool find_score(const Board& board, Bracket& bracket);

  /// The positions with a choice of moves that it has visited.
  std::uint64_t nodes() const { return nodes_; }

private:
  /// A line that this thread is inside, and that another may finish first.
  struct SharedLine {
    std::uint64_t key = 0;
    int target = 0;
    std::optional<int> bound;
  };

  // These answer with a floor from the target up or a ceiling below it, unless interrupted.
  template <Instructions>
  int search(const Node& node, int target);
  template <Instructions>
  int visit(const Node& node, int target);
  template <Instructions>
  int visit_ending(const Node& node, int target);
  template <Instructions>
  int search_and_store(const Line& line, std::uint64_t key);
  template <Instructions>
  int search_with_crew(const Line& line, std::uint64_t key);

  template <Instructions>
  void try_alone(Choices& choices);
  template <Instructions>
  void try_with_crew(Choices& choices);

  void poll();

  BoundTable& table_;
  Options options_;
  std::uint64_t nodes_ = 0;
  bool interrupted_ = false;
  /// The move with which the last node to reach its target did so.
  Bitboard decisive_move_ = 0;
  /// From the root down.
  std::vector<SharedLine> shared_lines_;
};

}  // namespace tabuleiro::lig4
