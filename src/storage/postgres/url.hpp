#pragma once

#include <string>

#include "base/result.hpp"

namespace tabuleiro::storage {

/// Where a PostgreSQL database is. What the URL leaves out comes from libpq's environment, such as
/// PGPASSWORD and ~/.pgpass.
class PostgresUrl {
public:
  /// Refuses, without quoting it, a URL of which libpq might repeat the password in a message.
  static Result<PostgresUrl> parse(const std::string& text);

  /// For libpq's eyes only.
  const std::string& with_password() const { return text_; }
  /// The user, host and database: fit for messages and logs.
  const std::string& shown() const { return shown_; }

private:
  PostgresUrl(std::string text, std::string shown)
      : text_(std::move(text)), shown_(std::move(shown)) {}

  std::string text_;
  std::string shown_;
};

}  // namespace tabuleiro::storage
