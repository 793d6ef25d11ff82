#pragma once

#include <filesystem>
#include <functional>

namespace tabuleiro::storage {

/// Has the writers of a data folder take turns, in any process. SQLite's write lock keeps no queue,
/// so one who commits and begins again at once would starve the others. This is only a courtesy: it
/// guards no data, and a waiter that is frozen delays the rest by a moment.
class WriteTurns {
public:
  explicit WriteTurns(const std::filesystem::path& folder);
  WriteTurns(const WriteTurns&) = delete;
  WriteTurns& operator=(const WriteTurns&) = delete;
  ~WriteTurns();

  /// Lets those who are waiting go first, and then is seen to wait for as long as `take_lock` runs.
  void wait_in_turn(const std::function<void()>& take_lock) const;

private:
  /// Of the folder, on which each waiter holds a shared `flock`. Closing one of the database itself
  /// would drop SQLite's locks.
  int descriptor_;
};

}  // namespace tabuleiro::storage
