#pragma once

#include <optional>
#include <unordered_map>

#include "storage/postgres/session.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

/// A store in the current schema of a PostgreSQL database. If the connection breaks, the open
/// transaction throws and the next one connects again.
class PostgresConnection final : public SqlConnection {
public:
  static constexpr std::chrono::seconds usual_patience{20};

  /// No statement takes longer than `patience`, and the server ends a transaction that has been
  /// left idle for half as long.
  explicit PostgresConnection(PostgresUrl url, Millis patience = usual_patience);
  ~PostgresConnection() override;

  void script(const std::string& sql) override;
  std::optional<std::size_t> schema_version() override;
  void set_schema_version(std::size_t version) override;

  /// Runs a COPY FROM STDIN.
  void copy(const std::string& sql, std::string_view rows) { session_.copy(sql, rows); }

private:
  class Statement;
  using Clock = std::chrono::steady_clock;

  std::int64_t data_version() override;
  int change_rows(const char* sql, std::span<const SqlValue> values) override;
  SqlCursor& open_cursor(const char* sql, std::span<const SqlValue> values) override;
  void begin(club::Access access) override;
  void commit(club::Access access) override;
  void roll_back() noexcept override;

  void reconnect();
  Statement& run(const char* sql, std::span<const SqlValue> values);

  PostgresUrl url_;
  Millis patience_;
  PostgresSession session_;
  Clock::time_point next_attempt_;
  std::string failure_to_connect_;
  std::unordered_map<const char*, std::unique_ptr<Statement>> statements_;
};

}  // namespace tabuleiro::storage
