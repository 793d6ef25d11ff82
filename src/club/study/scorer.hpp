#pragma once

#include <array>

#include "club/study/analysts.hpp"
#include "club/study/review.hpp"
#include "club/study/score_cache.hpp"
#include "runtime/worker_pool.hpp"

namespace tabuleiro::club::study {

/// A line that was replayed, and so is legal.
struct Replayed {
  Subject subject;
  Line line;
  /// One more than the line's actions.
  std::vector<Position> positions;
  std::optional<EarlyEnd> early_end;
  /// How many of the first actions were on the board before its players began.
  int opening_length = 0;

  bool is_finished() const { return early_end || positions.back().outcome; }
};

Reading<Replayed> replay(const Subject& subject, Line line);

/// `game` after one more action, and with no early end.
Reading<Replayed> extend(const Replayed& game, std::string action);

/// Why scores are wanted, which decides the effort. The most urgent comes first.
enum class Purpose { glance, hint, review, deep, line };

/// Scores positions for everyone who studies on this server. It has threads of its own, so that no
/// amount of analysis makes a bot's move or a login wait. Requesters take turns. Call it on the
/// loop.
class Scorer {
public:
  /// For each purpose. Visitors with no token count as one user, so that share fits a class.
  static constexpr QueueLimits queue{"positions to analyse", 256, 512, 2048};
  static constexpr std::size_t most_cached = 20'000;

  /// Half the cores, and at most four.
  static unsigned default_threads();

  /// One more thread than `threads` is kept for glances, so that they never wait for a long search.
  explicit Scorer(Loop& loop, unsigned threads = default_threads())
      : threads_(threads), workers_(loop, queue, threads + 1) {}

  /// The scores of the line's last position; empty if the game is over.
  void score(const Requester& requester, const Replayed& game, Purpose purpose,
             Reply<Scores> reply);

  /// Scores a few more positions, from the end backwards, and replies with all that are scored.
  /// Asking until none is missing shares the threads fairly, and work stops when the requester
  /// leaves.
  void score_more(const Requester& requester, const Replayed& game, const Reply<LineScores>& reply);

private:
  /// One position to score.
  struct Task {
    const Analyst* analyst = nullptr;
    Line line;
    PositionKey key;
    Reply<Scores> reply;
  };
  using Queue = FairQueue<Task>;

  void enqueue(const Requester& requester, Purpose purpose, Task task);
  void start_next();
  unsigned& running_like(Purpose purpose);
  void start(Purpose purpose, const Task& task);
  void continue_review(const Requester& requester, const std::shared_ptr<const Replayed>& game,
                       int steps_left, const Reply<LineScores>& reply);

  unsigned threads_;
  unsigned glances_running_ = 0;
  unsigned searches_running_ = 0;
  /// By purpose.
  std::array<Queue, 5> waiting_{Queue(queue), Queue(queue), Queue(queue), Queue(queue),
                                Queue(queue)};
  ScoreCache cache_{most_cached};
  WorkerPool workers_;
};

}  // namespace tabuleiro::club::study
