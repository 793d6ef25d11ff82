#include "storage/sqlite/checkpointer.hpp"

#include <utility>

#include <sqlite3.h>

namespace tabuleiro::storage {
namespace {

/// SQLite's own default, about 4 MB.
constexpr int pages_worth_merging = 1000;

int note_log_size(void* pages_in_log, sqlite3* /*database*/, const char* /*name*/, int pages) {
  *static_cast<int*>(pages_in_log) = pages;
  return SQLITE_OK;
}

}  // namespace

Checkpointer::Checkpointer(sqlite3* database)
    : database_(database), lock_holder_(nullptr, sqlite3_close) {
  // The automatic checkpoint is itself such a hook, which this one replaces.
  sqlite3_wal_hook(database_, note_log_size, &pages_in_log_);
}

Checkpointer::~Checkpointer() {
  sqlite3_wal_hook(database_, nullptr, nullptr);
}

void Checkpointer::merge_if_due() noexcept {
  if (std::exchange(pages_in_log_, 0) < pages_worth_merging || !hold_write_lock()) {
    return;
  }
  // The other modes take the write lock themselves, but go on without it when it is busy.
  sqlite3_wal_checkpoint_v2(database_, "main", SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
  sqlite3_exec(lock_holder_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

bool Checkpointer::hold_write_lock() {
  if (!lock_holder_) {
    sqlite3* opened = nullptr;
    if (sqlite3_open_v2(sqlite3_db_filename(database_, "main"), &opened,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr) != SQLITE_OK) {
      sqlite3_close(opened);
      return false;
    }
    lock_holder_.reset(opened);
  }
  return sqlite3_exec(lock_holder_.get(), "BEGIN IMMEDIATE", nullptr, nullptr, nullptr) ==
         SQLITE_OK;
}

}  // namespace tabuleiro::storage
