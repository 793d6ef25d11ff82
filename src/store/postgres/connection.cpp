#include "store/postgres/connection.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/format.h>
#include <libpq-fe.h>

#include "store/postgres/text.hpp"

namespace tabuleiro {
namespace {

// The club reads, judges and then writes, so writers take turns, as they do in SQLite. One lock
// cannot deadlock, and nothing has to be tried again. SERIALIZABLE would do worse here: a
// transaction is a whole batch of commands, so two busy nodes would keep aborting each other.
// READ COMMITTED takes its snapshots after the wait, and so sees the last holder's commit.
// The lock's key is "TABU" and the schema, since one database may hold several clubs.
constexpr const char* begin_writing =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1413562965, oid::integer)"
    " FROM pg_namespace WHERE nspname = current_schema()";
constexpr const char* begin_reading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";

// A transaction has an id only if it wrote. One that did not costs no flush to disk.
constexpr const char* count_and_commit =
    "UPDATE tabuleiro_store SET commits = commits + 1"
    " WHERE pg_current_xact_id_if_assigned() IS NOT NULL RETURNING commits; COMMIT";

constexpr Oid bytea_type = 17;

PostgresSession open_session(const PostgresUrl& url, Millis patience) {
  PostgresSession session(url, patience);
  // The server gives up before we do, so that it can say why. A node that freezes or is cut off
  // loses the write lock before those who wait for it give up.
  session.run(
      fmt::format("SET statement_timeout = {}; SET idle_in_transaction_session_timeout = {};"
                  " SET extra_float_digits = 3; SET bytea_output = hex; SET jit = off;"
                  " SELECT set_config('synchronous_commit', 'on', false)"
                  " WHERE current_setting('synchronous_commit') = 'off'",
                  patience.count() * 3 / 4, patience.count() / 2));
  return session;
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
  explicit Statement(std::string name) : name_(std::move(name)) {}

  void run(PostgresSession& session, std::span<const SqlValue> values) {
    result_ = session.run_prepared(name_, values);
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

std::int64_t PostgresConnection::data_version() {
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

void PostgresConnection::begin(Access access) {
  const char* const sql = access == Access::write ? begin_writing : begin_reading;
  try {
    session_.run(sql);
  } catch (const std::runtime_error&) {
    if (session_.is_open()) {
      throw;
    }
    // A restart is noticed only now. Nothing has been done yet, so starting again is safe.
    reconnect();
    session_.run(sql);
  }
}

void PostgresConnection::commit(Access access) {
  const PostgresResult count = session_.run(access == Access::write ? count_and_commit : "COMMIT");
  if (PQntuples(count.get()) == 1) {
    discount_own_commit(number_from<std::int64_t>(PQgetvalue(count.get(), 0, 0)));
  }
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
    const std::string name = fmt::format("s{}", statements_.size());
    session_.prepare(name, with_numbered_parameters(sql), values);
    found = statements_.emplace(sql, std::make_unique<Statement>(name)).first;
  }
  found->second->run(session_, values);
  return *found->second;
}

}  // namespace tabuleiro
