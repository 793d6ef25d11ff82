#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <vector>

#include "games/reversi/engine/move_list.hpp"
#include "games/reversi/engine/probcut.hpp"

namespace tabuleiro::reversi {

/// Smaller positions are solved sooner than another thread could join in.
inline constexpr int least_empties_to_split = 14;

/// A position whose first move fell short of the bar, so that the others will probably all have to
/// be searched, and any thread may take one ("young brothers wait"). It lives on its owner's stack.
struct Split {
  /// The split whose move led here, if any.
  const Split* const parent;
  const int empties;
  const int bar;
  const Certainty certainty;

  // The team's lock guards these.
  MoveList& untried;
  BestMove best;
  int running = 0;
  /// A move's search was halted, so `best` means nothing.
  bool halted = false;

  /// No further move matters.
  std::atomic<bool> settled = false;

  /// Whether work under this split is wasted.
  bool is_moot() const;
  bool descends_from(const Split& ancestor) const;
};

/// Hands out the moves of open splits to the threads of one search.
class Team {
public:
  struct Job {
    Split* split;
    Move move;
  };

  void open(Split& split);

  /// For the owner of `split`: one of its moves or, while others finish theirs, a move further down
  /// that helps them. Nothing once all have finished, and then the split is closed.
  std::optional<Job> next_job_under(Split& split);

  /// For a thread with nothing else to do. Waits for a job, and gives nothing once disbanded.
  std::optional<Job> next_job();

  /// Every job ends with this. There is no score if the search was cut short.
  void finish(const Job& job, std::optional<int> score);

  void disband();

private:
  /// From the open split nearest to the root, at or under `ancestor` if there is one.
  std::optional<Job> take_job(const Split* ancestor);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Split*> open_;
  bool disbanded_ = false;
};

}  // namespace tabuleiro::reversi
