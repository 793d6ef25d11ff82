#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "storage/postgres/url.hpp"
#include "storage/sql/connection.hpp"

// A test names its store by a folder. That is an SQLite store, unless the environment variable
// TABULEIRO_TEST_POSTGRES holds the URL of a database. Then each folder stands for a schema there,
// which is dropped when the program ends.

namespace tabuleiro {

storage::Dialect tested_dialect();

/// Only when PostgreSQL is tested. `parameters` are added to the URL, as in "&port=5".
storage::PostgresUrl test_postgres_url(const std::filesystem::path& folder,
                                       const std::string& parameters = "");

/// Never `networked`, so that a club keeps to the test's clock.
club::StoreConnections open_test_store(const std::filesystem::path& folder);

/// A bare connection to the same database, which may still be empty.
std::unique_ptr<storage::SqlConnection> connect_to_test_database(
    const std::filesystem::path& folder);

/// In no particular form: something to search for what must never be stored.
std::string all_that_is_stored(const std::filesystem::path& folder);

}  // namespace tabuleiro
