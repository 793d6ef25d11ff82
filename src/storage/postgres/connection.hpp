#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>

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
  void require_locks(const club::Locks& locks) override;
  void count_as_locked(const club::Locks& locks) override;
  void note_revocation() override { has_revoked_ = true; }
  std::optional<std::int64_t> revocations() override;

  /// Runs a COPY FROM STDIN.
  void copy(const std::string& sql, std::string_view rows) { session_.copy(sql, rows); }

private:
  class Statement;
  using Clock = std::chrono::steady_clock;

  std::optional<std::int64_t> data_version() override { return std::nullopt; }
  int change_rows(const char* sql, std::span<const SqlValue> values) override;
  SqlCursor& open_cursor(const char* sql, std::span<const SqlValue> values) override;
  void begin(club::Access access, const club::Locks& locks) override;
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
  // Of the open transaction.
  club::Locks locks_ = club::Locks::whole_club();
  std::unordered_set<std::int64_t> keys_of_new_rows_;
  bool has_revoked_ = false;
};

}  // namespace tabuleiro::storage
