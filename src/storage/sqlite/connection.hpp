#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <unordered_map>

#include "storage/sql/connection.hpp"
#include "storage/sqlite/checkpointer.hpp"
#include "storage/sqlite/write_turns.hpp"

struct sqlite3;

namespace tabuleiro::storage {

class SqliteError : public club::StoreError {
public:
  SqliteError(int code, const std::string& message);

  /// One of SQLite's primary result codes.
  int code() const { return code_; }

private:
  int code_;
};

/// Says that the store is damaged, and what to do.
SqliteError damage_error(std::string_view symptom);

/// Shared by the connections to one file. Once any has met damage, none writes to it again.
using DamageFlag = std::shared_ptr<std::atomic<bool>>;

/// Throws `SqliteError` when the database fails.
class SqliteConnection final : public SqlConnection {
public:
  /// Creates the file if it is missing, and writes nothing to it.
  explicit SqliteConnection(const std::filesystem::path& file,
                            DamageFlag damaged = std::make_shared<std::atomic<bool>>());
  ~SqliteConnection() override;

  const std::filesystem::path& file() const { return file_; }

  void script(const std::string& sql) override;
  std::optional<std::size_t> schema_version() override;
  void set_schema_version(std::size_t version) override;

  /// Closing a file's last connection normally merges the write-ahead log into it. This one won't.
  void leave_files_on_close() { leaves_files_ = true; }

  /// Replaces all of `target` with one snapshot of this database, holding up no writer.
  void copy_into(SqliteConnection& target);

  /// Raises the flag, and throws a `damage_error`.
  [[noreturn]] void report_damage(std::string_view symptom);

private:
  class Statement;

  std::optional<std::int64_t> data_version() override;
  int change_rows(const char* sql, std::span<const SqlValue> values) override;
  SqlCursor& open_cursor(const char* sql, std::span<const SqlValue> values) override;
  void begin(club::Access access, const club::Locks& locks) override;
  void commit(club::Access access) override;
  void roll_back() noexcept override;

  Statement& prepared(const char* sql);
  /// Throws unless `status` is SQLITE_OK.
  void require(int status);
  void forbid_writing_if_damaged(club::Access access);

  std::filesystem::path file_;
  DamageFlag damaged_;
  bool leaves_files_ = false;
  WriteTurns turns_;
  std::chrono::steady_clock::time_point waiting_since_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
  std::optional<Checkpointer> checkpointer_;
  std::unordered_map<const char*, std::unique_ptr<Statement>> statements_;
};

/// Whether the write-ahead log beside `file` may hold commits that the file does not.
bool has_pending_log(const std::filesystem::path& file);

}  // namespace tabuleiro::storage
