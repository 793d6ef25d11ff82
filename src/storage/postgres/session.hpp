#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string>

#include "storage/postgres/url.hpp"
#include "storage/sql/connection.hpp"

struct pg_conn;
struct pg_result;

namespace tabuleiro::storage {

struct PostgresResultDeleter {
  void operator()(pg_result* result) const;
};
using PostgresResult = std::unique_ptr<pg_result, PostgresResultDeleter>;

/// One network connection to PostgreSQL, which never waits longer than `patience` for an answer.
/// Every method throws on failure, with a message of one line that holds no password.
class PostgresSession {
public:
  PostgresSession(const PostgresUrl& url, Millis patience);

  /// False for good once the server has hung up or kept silent.
  bool is_open() const;

  /// Whether a pooler such as PgBouncer stands before the server. Each transaction may then get
  /// another of the server's sessions, so neither a setting nor a prepared statement may outlast
  /// it.
  bool is_pooled() const { return is_pooled_; }

  /// Runs any number of statements in one round trip. Returns the last rows that one of them gave.
  PostgresResult run(const std::string& sql);
  /// The types of `values` become those of the parameters; a NULL's is left to the server.
  void prepare(const std::string& name, const std::string& sql, std::span<const SqlValue> values);
  PostgresResult run_prepared(const std::string& name, std::span<const SqlValue> values);
  /// Prepares and runs in one step, and leaves nothing in the server's session.
  PostgresResult run_once(const std::string& sql, std::span<const SqlValue> values);
  /// Runs a COPY FROM STDIN.
  void copy(const std::string& sql, std::string_view rows);

private:
  using Deadline = std::chrono::steady_clock::time_point;

  pg_conn* link() const;
  /// Hangs up and throws unless a call to libpq `succeeded`.
  void require(bool succeeded);
  [[noreturn]] void hang_up(const std::string& reason);
  PostgresResult await_answer();
  PostgresResult next_result(Deadline deadline);

  Millis patience_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> link_;
  bool is_pooled_ = false;
};

}  // namespace tabuleiro::storage
