#pragma once

#include <memory>

struct sqlite3;

namespace tabuleiro::storage {

/// Merges a connection's write-ahead log into its file, in place of SQLite's automatic checkpoints.
///
/// Those run once the commit has given up the write lock, and up to version 3.51.2 one that
/// overlaps another connection's write can lose commits (https://sqlite.org/wal.html#walresetbug).
/// Here a second connection holds the write lock meanwhile. SQLite's only other checkpoints, on
/// closing and on leaving WAL mode, run under an exclusive lock on the file, which no other
/// connection can have open.
class Checkpointer {
public:
  /// `database` must outlive this.
  explicit Checkpointer(sqlite3* database);
  Checkpointer(const Checkpointer&) = delete;
  Checkpointer& operator=(const Checkpointer&) = delete;
  ~Checkpointer();

  /// Call it after a commit. It never waits or fails: what it cannot merge, the next commit of any
  /// connection tries again.
  void merge_if_due() noexcept;

private:
  bool hold_write_lock();

  sqlite3* database_;
  int pages_in_log_ = 0;
  /// Opened on first use.
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> lock_holder_;
};

}  // namespace tabuleiro::storage
