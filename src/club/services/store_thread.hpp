#pragma once

#include <memory>
#include <optional>
#include <span>
#include <thread>

#include "club/services/store.hpp"
#include "club/services/store_health.hpp"
#include "runtime/bounded_queue.hpp"
#include "runtime/loop.hpp"

namespace tabuleiro::club {

/// Runs work on one store connection, away from the loop. A writing thread commits all that is
/// waiting in one transaction: at once while work comes singly, and a few milliseconds apart when
/// it comes in crowds. Where writers are concurrent, it cuts that into transactions of few locks.
/// Destruction finishes the waiting work first.
class StoreThread {
public:
  static constexpr std::size_t most_waiting = 65536;

  StoreThread(Loop& loop, std::unique_ptr<Store> store, Access access);

  /// Replies only after the commit; with `unavailable` if it failed or too much is waiting.
  /// `work` shares its transaction, so it must refuse before it writes anything. If it throws, it
  /// fails alone: the transaction is undone and the rest run again. So `work` must change nothing
  /// but the store, not even what it has captured, and leave all else to `reply`.
  /// If it requires more than `locks`, it is undone and runs again with those too.
  template <class T>
  void run(Locks locks, std::function<Result<T>(Store&)> work, Reply<T> reply) {
    std::shared_ptr<Job> job = std::make_shared<JobOf<T>>(std::move(work), std::move(reply));
    job->locks = std::move(locks);
    submit(std::move(job));
  }
  /// For reading, and for writing so rare that it may stop every other writer.
  template <class T>
  void run(std::function<Result<T>(Store&)> work, Reply<T> reply) {
    run<T>(Locks::whole_club(), std::move(work), std::move(reply));
  }

  std::size_t waiting() const { return jobs_.size(); }
  const StoreHealth& health() const { return health_; }

private:
  class Job {
  public:
    virtual ~Job() = default;

    /// On this thread, in a transaction.
    virtual void perform(Store& store) = 0;
    /// On the loop, one of these two.
    virtual void answer() = 0;
    virtual void fail(const Refusal& refusal) = 0;

    Locks locks;
    int restarts = 0;
  };

  template <class T>
  class JobOf final : public Job {
  public:
    JobOf(std::function<Result<T>(Store&)> work, Reply<T> reply)
        : work_(std::move(work)), reply_(std::move(reply)) {}

    void perform(Store& store) override { result_.emplace(work_(store)); }
    void answer() override { reply_(std::move(*result_)); }
    void fail(const Refusal& refusal) override { reply_(refuse(refusal)); }

  private:
    std::function<Result<T>(Store&)> work_;
    Reply<T> reply_;
    std::optional<Result<T>> result_;
  };

  using Batch = std::vector<std::shared_ptr<Job>>;

  /// Jobs whose transaction is over, in order. They are answered on the loop, where it may outlive
  /// this.
  class Outbox;

  struct Failure {
    std::string cause;
    /// The index of the job that is to blame, if one is.
    std::optional<std::size_t> culprit;
    /// Set if the first job may succeed when it starts again, holding these too.
    std::optional<Locks> remedy;
  };

  void submit(std::shared_ptr<Job> job);
  void serve(const std::stop_token& stop);
  void commit(std::span<std::shared_ptr<Job>> jobs);
  /// How many of the first jobs may share a transaction.
  std::size_t count_sharing(std::span<const std::shared_ptr<Job>> jobs) const;
  std::optional<Failure> attempt(std::span<const std::shared_ptr<Job>> jobs);
  /// Moves `jobs` to the loop, which replies to them.
  void hand_back(std::span<std::shared_ptr<Job>> jobs, const std::optional<Failure>& failure);

  Loop& loop_;
  std::unique_ptr<Store> store_;
  Access access_;
  StoreHealth health_;
  std::shared_ptr<Outbox> outbox_;
  BoundedQueue<std::shared_ptr<Job>> jobs_{most_waiting};
  std::jthread thread_;
};

}  // namespace tabuleiro::club
