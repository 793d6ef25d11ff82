#include "storage/sqlite/connection.hpp"

#include <thread>
#include <utility>

#include <fmt/format.h>
#include <sqlite3.h>

namespace tabuleiro::storage {
namespace {

/// How long a write waits for another process's lock before it fails.
constexpr std::chrono::seconds lock_patience{5};

/// "TABU", in the header field where SQLite lets a program mark its files.
constexpr std::int64_t application_id = 0x54414255;

/// SQLite's own handler comes to sleep 100 ms at a time, and would miss its turn.
int wait_for_lock(void* waiting_since, int earlier_tries) {
  auto& since = *static_cast<std::chrono::steady_clock::time_point*>(waiting_since);
  if (earlier_tries == 0) {
    since = std::chrono::steady_clock::now();
  }
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return int{std::chrono::steady_clock::now() - since < lock_patience};
}

club::StoreError::Cause cause_of_code(int code) {
  switch (code) {
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR:
    case SQLITE_MISMATCH:
    case SQLITE_MISUSE:
    case SQLITE_RANGE:
    case SQLITE_TOOBIG:
      return club::StoreError::Cause::statement;
    default:
      return club::StoreError::Cause::outage;
  }
}

}  // namespace

SqliteError::SqliteError(int code, const std::string& message)
    : club::StoreError(cause_of_code(code), message), code_(code) {}

SqliteError damage_error(std::string_view symptom) {
  return {SQLITE_CORRUPT, fmt::format("it is damaged ({}); restore it from a backup", symptom)};
}

class SqliteConnection::Statement final : public SqlCursor {
public:
  Statement(SqliteConnection& connection, const char* sql) : connection_(connection) {
    connection.require(sqlite3_prepare_v3(connection.database_.get(), sql, -1,
                                          SQLITE_PREPARE_PERSISTENT, &statement_, nullptr));
  }
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  ~Statement() override { sqlite3_finalize(statement_); }

  /// `keeping` is SQLITE_STATIC if the values outlive the run, and SQLITE_TRANSIENT to copy them.
  void bind(std::span<const SqlValue> values, sqlite3_destructor_type keeping) {
    int index = 0;
    for (const SqlValue& value : values) {
      connection_.require(bind_at(++index, value, keeping));
    }
  }

  bool next() override {
    const int status = sqlite3_step(statement_);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
      connection_.require(status);
    }
    return status == SQLITE_ROW;
  }

  bool is_null(int column) const override {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
  }

  std::int64_t integer(int column) const override {
    return sqlite3_column_int64(statement_, column);
  }

  double real(int column) const override { return sqlite3_column_double(statement_, column); }

  std::string text(int column) const override {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_, column));
  }

  void close() noexcept override { sqlite3_reset(statement_); }

private:
  int bind_at(int index, const SqlValue& value, sqlite3_destructor_type keeping) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
      return sqlite3_bind_int64(statement_, index, *whole);
    }
    if (const auto* words = std::get_if<std::string_view>(&value)) {
      // A null pointer would bind NULL.
      return sqlite3_bind_text64(statement_, index, words->empty() ? "" : words->data(),
                                 words->size(), keeping, SQLITE_UTF8);
    }
    if (const auto* number = std::get_if<double>(&value)) {
      return sqlite3_bind_double(statement_, index, *number);
    }
    if (const auto* bytes = std::get_if<SqlBytes>(&value)) {
      return sqlite3_bind_blob64(statement_, index, bytes->data(), bytes->size(), keeping);
    }
    return sqlite3_bind_null(statement_, index);
  }

  SqliteConnection& connection_;
  sqlite3_stmt* statement_ = nullptr;
};

SqliteConnection::SqliteConnection(const std::filesystem::path& file, DamageFlag damaged)
    : SqlConnection(Dialect::sqlite),
      file_(file),
      damaged_(std::move(damaged)),
      turns_(std::filesystem::absolute(file).parent_path()),
      database_(nullptr, sqlite3_close) {
  // Counting memory takes a global mutex for each allocation.
  [[maybe_unused]] static const int uncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* opened = nullptr;
  // One thread at a time uses a connection, so it needs no mutex. SQLite would read a relative
  // path that starts with "file:" as a URI.
  const int status =
      sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &opened,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(opened);
  require(status);
  sqlite3_busy_handler(opened, wait_for_lock, &waiting_since_);
  checkpointer_.emplace(opened);
  // In case the pragmas, which are the first to read the file, meet damage.
  sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, int{has_pending_log(file)}, nullptr);
  SqliteConnection::script(
      "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cell_size_check = ON;"
      " PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8192");
}

SqliteConnection::~SqliteConnection() {
  // With nothing to merge, closing as usual only removes the empty log.
  const bool keep_log = (leaves_files_ || *damaged_) && has_pending_log(file_);
  sqlite3_db_config(database_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, int{keep_log}, nullptr);
}

void SqliteConnection::script(const std::string& sql) {
  require(sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::optional<std::int64_t> SqliteConnection::data_version() {
  return scalar("PRAGMA data_version");
}

std::optional<std::size_t> SqliteConnection::schema_version() {
  const std::int64_t owner = scalar("PRAGMA application_id");
  if (owner == application_id) {
    return scalar("PRAGMA user_version");
  }
  const bool is_blank = owner == 0 && scalar("SELECT count(*) FROM sqlite_schema") == 0;
  return is_blank ? std::optional<std::size_t>(0) : std::nullopt;
}

void SqliteConnection::set_schema_version(std::size_t version) {
  script(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, version));
}

void SqliteConnection::copy_into(SqliteConnection& target) {
  sqlite3_backup* copy =
      sqlite3_backup_init(target.database_.get(), "main", database_.get(), "main");
  if (copy == nullptr) {
    target.require(sqlite3_errcode(target.database_.get()));
  }
  // In one step, because a copy made in several starts again after every commit.
  const int stepped = sqlite3_backup_step(copy, -1);
  const int finished = sqlite3_backup_finish(copy);
  target.require(stepped == SQLITE_DONE ? finished : stepped);
}

void SqliteConnection::report_damage(std::string_view symptom) {
  *damaged_ = true;
  throw damage_error(symptom);
}

int SqliteConnection::change_rows(const char* sql, std::span<const SqlValue> values) {
  Statement& statement = prepared(sql);
  statement.bind(values, SQLITE_STATIC);
  Rows(statement).next();
  return sqlite3_changes(database_.get());
}

SqlCursor& SqliteConnection::open_cursor(const char* sql, std::span<const SqlValue> values) {
  Statement& statement = prepared(sql);
  statement.bind(values, SQLITE_TRANSIENT);  // NOLINT(performance-no-int-to-ptr)
  return statement;
}

void SqliteConnection::begin(club::Access access, const club::Locks& /*locks*/) {
  forbid_writing_if_damaged(access);
  if (access == club::Access::read) {
    execute("BEGIN");
    return;
  }
  // Taking the write lock first lets SQLite wait for it; an upgrade midway would fail at once.
  turns_.wait_in_turn([this] { execute("BEGIN IMMEDIATE"); });
}

void SqliteConnection::commit(club::Access access) {
  forbid_writing_if_damaged(access);
  execute("COMMIT");
  checkpointer_->merge_if_due();
}

void SqliteConnection::roll_back() noexcept {
  sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

SqliteConnection::Statement& SqliteConnection::prepared(const char* sql) {
  std::unique_ptr<Statement>& statement = statements_[sql];
  if (!statement) {
    statement = std::make_unique<Statement>(*this, sql);
  }
  return *statement;
}

void SqliteConnection::require(int status) {
  if (status == SQLITE_OK) {
    return;
  }
  const bool has_details = status == sqlite3_errcode(database_.get());
  const char* message = has_details ? sqlite3_errmsg(database_.get()) : sqlite3_errstr(status);
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
    report_damage(message);
  }
  throw SqliteError(status, message);
}

void SqliteConnection::forbid_writing_if_damaged(club::Access access) {
  if (access == club::Access::write && *damaged_) {
    report_damage("nothing more is written to it");
  }
}

bool has_pending_log(const std::filesystem::path& file) {
  std::error_code missing;
  return std::filesystem::file_size(file.string() + "-wal", missing) > 0 && !missing;
}

}  // namespace tabuleiro::storage
