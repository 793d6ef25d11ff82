#include "games/lig4/solver/solver.hpp"

#include <mutex>

#include "games/lig4/book.hpp"
#include "games/lig4/solver/prover.hpp"

namespace tabuleiro::lig4 {
namespace {

constexpr std::uint64_t nodes_between_reports = std::uint64_t{1} << 21;
/// A smaller search is over before more threads could be of use.
constexpr std::uint64_t nodes_before_sharing = 8 * Prover::nodes_between_polls;

/// The search for one position's score, by one thread or by several that share a table.
class Inquiry {
public:
  Inquiry(const Board& board, const Bracket& known, BoundTable& table, const SolverControl& control)
      : board_(board), table_(table), control_(control), bracket_(known) {}

  std::optional<Solution<Column>> run(const Threads& threads) {
    while (!bracket_.is_exact() && !control_.stop.stop_requested()) {
      const int target = next_target(board_, bracket_, nodes_);
      if (threads.count() > 1 && nodes_ >= nodes_before_sharing) {
        settle_together(target, threads);
      } else {
        settle(target, nullptr, threads.count() > 1 ? nodes_before_sharing : UINT64_MAX);
      }
    }
    if (!bracket_.is_exact()) {
      return std::nullopt;
    }
    return Solution<Column>{.score = bracket_.at_least, .best = bracket_.move, .nodes = nodes_};
  }

private:
  void settle_together(int target, const Threads& threads) {
    Crew crew;
    std::vector<Threads::Running> others;
    threads.start_others([&] { settle(target, &crew, UINT64_MAX); }, others);
    settle(target, &crew, UINT64_MAX);
  }

  /// Returns once any thread has settled `target`, on a stop, or after `most_nodes`.
  void settle(int target, Crew* crew, std::uint64_t most_nodes) {
    const auto keep_going = [&](std::uint64_t own_nodes) {
      const std::lock_guard lock(mutex_);
      count(Prover::nodes_between_polls);
      return own_nodes < most_nodes && bracket_.leaves_open(target) &&
             !control_.stop.stop_requested();
    };
    std::unique_lock lock(mutex_);
    Bracket narrowed = bracket_;
    lock.unlock();

    Prover prover(table_, {.keep_going = keep_going, .crew = crew});
    const bool settled = prover.settle(board_, target, narrowed);

    lock.lock();
    count(prover.nodes() % Prover::nodes_between_polls);
    if (settled && bracket_.leaves_open(target)) {
      bracket_ = narrowed;
    }
  }

  /// Needs the lock.
  void count(std::uint64_t nodes) {
    nodes_ += nodes;
    if (nodes_ >= next_report_ && control_.report) {
      next_report_ += nodes_between_reports;
      control_.report(
          {.nodes = nodes_, .at_least = bracket_.at_least, .at_most = bracket_.at_most});
    }
  }

  const Board& board_;
  BoundTable& table_;
  const SolverControl& control_;
  /// Guards what follows while there are several threads.
  std::mutex mutex_;
  Bracket bracket_;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_report_ = nodes_between_reports;
};

}  // namespace

std::optional<Solution<Column>> Solver::solve(const Rules::State& state,
                                              const SolverControl& control) {
  const Board& board = state.board;
  const Bracket known = options_.use_book ? consult_book(board) : Bracket::of(board);
  return Inquiry(board, known, table_, control).run(options_.threads);
}

}  // namespace tabuleiro::lig4
