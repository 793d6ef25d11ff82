#include "store/sqlite_connection.hpp"

namespace tabuleiro {
namespace {

/// How long a write waits for another process's lock before it fails.
constexpr int lock_patience_ms = 5000;

}  // namespace

SqliteConnection::SqliteConnection(const std::filesystem::path& file)
    // One thread at a time uses a connection, so it needs no mutex.
    : database_(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
                lock_patience_ms) {
  script("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
}

void SqliteConnection::transaction(Access access, const std::function<void()>& work) {
  // Taking the write lock first lets SQLite wait for it; an upgrade midway would fail at once.
  execute(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
  try {
    work();
    execute("COMMIT");
  } catch (...) {
    // Some failures have rolled back already, and then this fails harmlessly.
    database_.tryExec("ROLLBACK");
    throw;
  }
}

SQLite::Statement& SqliteConnection::prepared(const char* sql) {
  return statements_.try_emplace(sql, database_, sql).first->second;
}

}  // namespace tabuleiro
