#pragma once

#include <atomic>
#include <filesystem>
#include <mutex>

#include "club/club.hpp"
#include "runtime/blocking_loop.hpp"
#include "support/code_of.hpp"
#include "support/toy_games.hpp"

namespace tabuleiro {

/// A loop whose clock moves only when a test moves it.
struct FakeTimeLoop final : BlockingLoop {
  Time own_time() const override { return time; }

  Time time{std::chrono::days(20'000)};
};

/// Lets a test interfere with a club's commits.
struct CommitFaults {
  enum class Failure { none, before_commit, after_commit };

  /// Strikes the next write transaction only.
  std::atomic<Failure> next = Failure::none;
  /// No write transaction starts while a test holds this.
  std::mutex gate;
  /// Runs once, when the next write transaction has only its commit left. Set it under `gate`.
  std::function<void()> before_commit;
};

/// A club on a real store in `folder`. Two of them on one folder act as two processes.
struct TestClub {
  explicit TestClub(const std::filesystem::path& folder, const Catalogue& games = toy_games(),
                    std::unique_ptr<Bus> bus = {});

  // Each waits for the club's reply. Those that return a bare value throw on a refusal.
  club::Credential guest(std::string_view name);
  TableView create(UserId creator, const TableRequest& request);
  Result<TableView> look(const std::string& id, UserId user = nobody);
  Result<TableView> join(const std::string& id, const User& user);
  Result<TableView> act(const std::string& id, UserId user, const Move& move);

  /// Sweeps, and waits for what the sweep asked of the store's writer.
  void sweep();
  /// Moves the clock on with the server up, whereas a long jump of `loop.time` is an outage. Then
  /// keeps time as `tick` does.
  void pass(Millis duration);
  /// Keeps time, and waits until the tables that were due have been woken.
  void tick();

  FakeTimeLoop loop;
  CommitFaults faults;
  club::Club club;
};

}  // namespace tabuleiro
