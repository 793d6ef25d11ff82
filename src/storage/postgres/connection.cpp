#include "storage/postgres/connection.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <libpq-fe.h>

#include "storage/postgres/text.hpp"

namespace tabuleiro::storage {
namespace {

// READ COMMITTED takes its snapshots after the wait for locks, and so sees their last holder's
// commit. SERIALIZABLE would do worse: a transaction is a whole batch of commands, so two busy
// nodes would keep aborting each other.
constexpr const char* begin_writing = "BEGIN ISOLATION LEVEL READ COMMITTED";
constexpr const char* begin_reading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";

// `commits` counts only those that revoke. Its row comes last, so its holder waits for nothing.
constexpr const char* count_and_commit = "UPDATE tabuleiro_store SET commits = commits + 1; COMMIT";

constexpr Oid bytea_type = 17;

/// Statements whose effect lasts for the session, or only for the open transaction.
std::string settings_for(Millis patience, bool is_local) {
  // The server gives up before we do, so that it can say why. A node that freezes or is cut off
  // loses its locks before those who wait for them give up.
  return fmt::format(
      "{set} statement_timeout = {statement}; {set} idle_in_transaction_session_timeout = {idle};"
      " {set} extra_float_digits = 3; {set} bytea_output = hex; {set} jit = off;"
      " SELECT set_config('synchronous_commit', 'on', {is_local})"
      " WHERE current_setting('synchronous_commit') = 'off'",
      fmt::arg("set", is_local ? "SET LOCAL" : "SET"), fmt::arg("is_local", is_local),
      fmt::arg("statement", patience.count() * 3 / 4), fmt::arg("idle", patience.count() / 2));
}

PostgresSession open_session(const PostgresUrl& url, Millis patience) {
  PostgresSession session(url, patience);
  if (!session.is_pooled()) {
    session.run(settings_for(patience, /*is_local=*/false));
  }
  return session;
}

/// The club's own lock comes first, and is shared unless all of it is wanted. Its key is "TABU".
/// Every key includes the schema, since one database may hold several clubs.
std::string statements_taking(const club::Locks& locks) {
  constexpr const char* schema = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())";
  std::string sql = fmt::format("SELECT pg_advisory_xact_lock{}(1413562965, {}::integer)",
                                locks.is_whole_club() ? "" : "_shared", schema);
  if (!locks.keys().empty()) {
    sql += fmt::format(
        "; SELECT count(pg_advisory_xact_lock(key # {}::bigint))"
        " FROM unnest('{{{}}}'::bigint[]) AS key",
        schema, fmt::join(locks.keys(), ","));
  }
  return sql;
}

void begin_transaction(PostgresSession& session, club::Access access, const club::Locks& locks,
                       Millis patience) {
  std::string sql = access == club::Access::write ? begin_writing : begin_reading;
  if (session.is_pooled()) {
    sql += "; " + settings_for(patience, /*is_local=*/true);
  }
  session.run(access == club::Access::write ? sql + "; " + statements_taking(locks) : sql);
}

/// Turns `?` and `?N` into `$N`.
std::string with_numbered_parameters(std::string_view sql) {
  std::string numbered;
  int count = 0;
  for (std::size_t at = 0; at < sql.size(); ++at) {
    if (sql[at] != '?') {
      numbered += sql[at];
    } else if (at + 1 < sql.size() && sql[at + 1] >= '1' && sql[at + 1] <= '9') {
      numbered += '$';
    } else {
      numbered += fmt::format("${}", ++count);
    }
  }
  return numbered;
}

/// 0 for empty text.
template <class Number>
Number number_from(std::string_view text) {
  Number number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

}  // namespace

class PostgresConnection::Statement final : public SqlCursor {
public:
  Statement(std::string name, std::string sql) : name_(std::move(name)), sql_(std::move(sql)) {}

  void run(PostgresSession& session, std::span<const SqlValue> values) {
    if (!session.is_pooled() && !is_prepared_) {
      session.prepare(name_, sql_, values);
      is_prepared_ = true;
    }
    result_ = is_prepared_ ? session.run_prepared(name_, values) : session.run_once(sql_, values);
    row_ = -1;
  }

  int rows_changed() const { return number_from<int>(PQcmdTuples(result_.get())); }

  bool next() override { return ++row_ < PQntuples(result_.get()); }
  bool is_null(int column) const override { return PQgetisnull(result_.get(), row_, column) == 1; }

  std::int64_t integer(int column) const override {
    return field(column) == "t" ? 1 : number_from<std::int64_t>(field(column));
  }

  double real(int column) const override { return number_from<double>(field(column)); }

  std::string text(int column) const override {
    return PQftype(result_.get(), column) == bytea_type ? from_postgres_bytes(field(column))
                                                        : from_postgres_text(field(column));
  }

  void close() noexcept override { result_.reset(); }

private:
  std::string_view field(int column) const {
    return is_null(column) ? "" : PQgetvalue(result_.get(), row_, column);
  }

  std::string name_;
  std::string sql_;
  bool is_prepared_ = false;
  PostgresResult result_;
  int row_ = -1;
};

PostgresConnection::PostgresConnection(PostgresUrl url, Millis patience)
    : SqlConnection(Dialect::postgres),
      url_(std::move(url)),
      patience_(patience),
      session_(open_session(url_, patience_)) {}

PostgresConnection::~PostgresConnection() = default;

void PostgresConnection::script(const std::string& sql) {
  session_.run(sql);
}

void PostgresConnection::require_locks(const club::Locks& locks) {
  const auto is_held = [this](std::int64_t key) {
    return std::ranges::binary_search(locks_.keys(), key) || keys_of_new_rows_.contains(key);
  };
  if (!locks_.is_whole_club() &&
      (locks.is_whole_club() || !std::ranges::all_of(locks.keys(), is_held))) {
    throw club::LocksMissing(locks);
  }
}

void PostgresConnection::count_as_locked(const club::Locks& locks) {
  keys_of_new_rows_.insert(locks.keys().begin(), locks.keys().end());
}

std::optional<std::int64_t> PostgresConnection::revocations() {
  return scalar("SELECT commits FROM tabuleiro_store");
}

std::optional<std::size_t> PostgresConnection::schema_version() {
  // Tables that an extension has put in the schema are nobody's data.
  Rows tables = query(
      "SELECT count(*), bool_or(relname = 'tabuleiro_store')"
      " FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace"
      " WHERE nspname = current_schema() AND relkind IN ('r', 'p')"
      " AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')");
  tables.next();
  if (tables.flag(1)) {
    return scalar("SELECT schema_version FROM tabuleiro_store");
  }
  return tables.key(0) == 0 ? std::optional<std::size_t>(0) : std::nullopt;
}

void PostgresConnection::set_schema_version(std::size_t version) {
  script(
      fmt::format("CREATE TABLE IF NOT EXISTS tabuleiro_store AS SELECT 0 AS schema_version, "
                  "0::bigint AS commits;"
                  " UPDATE tabuleiro_store SET schema_version = {}",
                  version));
}

int PostgresConnection::change_rows(const char* sql, std::span<const SqlValue> values) {
  Statement& statement = run(sql, values);
  const Rows closer(statement);
  return statement.rows_changed();
}

SqlCursor& PostgresConnection::open_cursor(const char* sql, std::span<const SqlValue> values) {
  return run(sql, values);
}

void PostgresConnection::begin(club::Access access, const club::Locks& locks) {
  locks_ = locks;
  keys_of_new_rows_.clear();
  has_revoked_ = false;
  try {
    begin_transaction(session_, access, locks, patience_);
  } catch (const std::runtime_error&) {
    if (session_.is_open()) {
      throw;
    }
    // A restart is noticed only now. Nothing has been done yet, so starting again is safe.
    reconnect();
    begin_transaction(session_, access, locks, patience_);
  }
}

void PostgresConnection::commit(club::Access /*access*/) {
  session_.run(has_revoked_ ? count_and_commit : "COMMIT");
}

void PostgresConnection::roll_back() noexcept {
  try {
    session_.run("ROLLBACK");
  } catch (const std::exception&) {
    // The connection is gone, and with it the transaction.
  }
}

void PostgresConnection::reconnect() {
  const Clock::time_point started = Clock::now();
  if (started < next_attempt_) {
    throw std::runtime_error(failure_to_connect_);
  }
  try {
    session_ = open_session(url_, patience_);
    statements_.clear();
  } catch (const std::runtime_error& error) {
    // After a slow failure, the work that has queued up fails at once instead of one by one.
    const Clock::time_point now = Clock::now();
    next_attempt_ = now + std::min<Clock::duration>(now - started, std::chrono::seconds(1));
    failure_to_connect_ = error.what();
    throw;
  }
}

PostgresConnection::Statement& PostgresConnection::run(const char* sql,
                                                       std::span<const SqlValue> values) {
  auto found = statements_.find(sql);
  if (found == statements_.end()) {
    auto statement = std::make_unique<Statement>(fmt::format("s{}", statements_.size()),
                                                 with_numbered_parameters(sql));
    found = statements_.emplace(sql, std::move(statement)).first;
  }
  found->second->run(session_, values);
  return *found->second;
}

}  // namespace tabuleiro::storage
