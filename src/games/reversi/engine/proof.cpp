#include "games/reversi/engine/proof.hpp"

#include <atomic>
#include <mutex>
#include <utility>

#include "games/reversi/engine/root.hpp"
#include "games/reversi/engine/team.hpp"

namespace tabuleiro::reversi {
namespace {

/// Adds up the threads' nodes and reports them with the bounds proven so far.
class Progress {
public:
  explicit Progress(const ProofOptions& options) : options_(options) {}

  /// For one thread.
  Meter make_meter() {
    return Meter([this, added = std::uint64_t{0}](std::uint64_t nodes) mutable {
      if (nodes - added >= nodes_between_additions) {
        add(nodes - std::exchange(added, nodes));
      }
      return !options_.stop.stop_requested();
    });
  }

  void narrow(int at_least, int at_most) {
    const std::lock_guard lock(mutex_);
    at_least_ = at_least;
    at_most_ = at_most;
  }

private:
  static constexpr std::uint64_t nodes_between_additions = 2'000'000;

  void add(std::uint64_t nodes) {
    const std::lock_guard lock(mutex_);
    nodes_ += nodes;
    if (options_.report) {
      options_.report(nodes_, at_least_, at_most_);
    }
  }

  const ProofOptions& options_;
  std::mutex mutex_;
  std::uint64_t nodes_ = 0;
  int at_least_ = -square_count;
  int at_most_ = square_count;
};

/// The threads that serve a team for as long as this lives.
class Crew {
public:
  Crew(Table& table, Progress& progress) : table_(table), progress_(progress) {}
  ~Crew() { dismiss(); }

  void hire(const Threads& threads) {
    const auto serve = [this] {
      Meter meter = progress_.make_meter();
      make_searcher(meter, &team_)->serve();
      nodes_ += meter.nodes();
    };
    threads.start_others(serve, threads_);
  }

  /// For the thread that leads, once the others are hired.
  std::unique_ptr<Searcher> make_leader(Meter& meter) {
    return make_searcher(meter, threads_.empty() ? nullptr : &team_);
  }

  /// Returns the nodes that the hired threads visited.
  std::uint64_t dismiss() {
    team_.disband();
    threads_.clear();
    return nodes_;
  }

private:
  std::unique_ptr<Searcher> make_searcher(Meter& meter, Team* team) {
    const Workbench bench{table_, Evaluation::built_in(), meter, team};
    return kernel_for(fastest_instruction_set()).make_searcher(bench);
  }

  Table& table_;
  Progress& progress_;
  Team team_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::vector<Threads::Running> threads_;
};

}  // namespace

Verdict prove(Position position, Table& table, const ProofOptions& options) {
  table.grow_older();
  Progress progress(options);
  Crew crew(table, progress);
  if (position.empties() > least_empties_to_split) {
    crew.hire(options.threads);
  }
  Meter meter = progress.make_meter();
  const std::unique_ptr<Searcher> searcher = crew.make_leader(meter);
  Root root(position, 1, *searcher, meter);
  const auto on_bounds = [&](int at_least, int at_most) { progress.narrow(at_least, at_most); };
  for (const Pass pass : plan_passes(position.empties(), square_count, Aim::quickest_proof)) {
    if (!root.run(pass, on_bounds)) {
      break;
    }
  }
  Verdict verdict = root.verdict();
  verdict.nodes += crew.dismiss();
  return verdict;
}

}  // namespace tabuleiro::reversi
