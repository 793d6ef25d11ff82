#include "test_club/test_store.hpp"

#include <cstdlib>
#include <map>
#include <mutex>

#include "runtime/secrets.hpp"
#include "storage/postgres/connection.hpp"
#include "storage/postgres_store.hpp"
#include "storage/sqlite/connection.hpp"
#include "storage/sqlite_store.hpp"
#include "support/file_contents.hpp"

namespace tabuleiro {
namespace {

/// Empty if there is none.
std::string test_server() {
  const char* url = std::getenv("TABULEIRO_TEST_POSTGRES");
  return url == nullptr ? "" : url;
}

class TestSchemas {
public:
  TestSchemas() = default;
  TestSchemas(const TestSchemas&) = delete;
  TestSchemas& operator=(const TestSchemas&) = delete;
  ~TestSchemas() {
    for (const auto& [folder, name] : names_) {
      server_.script("DROP SCHEMA " + name + " CASCADE");
    }
  }

  std::string name_for(const std::filesystem::path& folder) {
    const std::lock_guard lock(mutex_);
    std::string& name = names_[folder];
    if (name.empty()) {
      name = "test_" + hash_token(random_token()).substr(0, 16);
      server_.script("CREATE SCHEMA " + name);
    }
    return name;
  }

private:
  storage::PostgresConnection server_{storage::PostgresUrl::parse(test_server()).value()};
  std::mutex mutex_;
  std::map<std::filesystem::path, std::string> names_;
};

/// Unlike `value`, says why.
club::StoreConnections opened_or_thrown(Result<club::StoreConnections> store) {
  if (!store) {
    throw std::runtime_error(store.error().message);
  }
  return std::move(*store);
}

}  // namespace

storage::Dialect tested_dialect() {
  return test_server().empty() ? storage::Dialect::sqlite : storage::Dialect::postgres;
}

storage::PostgresUrl test_postgres_url(const std::filesystem::path& folder,
                                       const std::string& parameters) {
  static TestSchemas schemas;
  std::string url = test_server();
  url += url.find('?') == std::string::npos ? '?' : '&';
  url += "options=-csearch_path%3D" + schemas.name_for(folder) + parameters;
  return storage::PostgresUrl::parse(url).value();
}

club::StoreConnections open_test_store(const std::filesystem::path& folder) {
  club::StoreConnections store =
      opened_or_thrown(tested_dialect() == storage::Dialect::sqlite
                           ? storage::open_sqlite_store(folder)
                           : storage::open_postgres_store(test_postgres_url(folder)));
  store.networked = false;
  return store;
}

std::unique_ptr<storage::SqlConnection> connect_to_test_database(
    const std::filesystem::path& folder) {
  if (tested_dialect() == storage::Dialect::sqlite) {
    return std::make_unique<storage::SqliteConnection>(folder / storage::sqlite_file_name);
  }
  return std::make_unique<storage::PostgresConnection>(test_postgres_url(folder));
}

std::string all_that_is_stored(const std::filesystem::path& folder) {
  if (tested_dialect() == storage::Dialect::postgres) {
    const auto connection = connect_to_test_database(folder);
    storage::Rows dump =
        connection->query("SELECT schema_to_xml(current_schema(), false, false, '')");
    return dump.next() ? dump.text(0) : "";
  }
  std::string stored;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    stored += file_contents(file.path());
  }
  return stored;
}

}  // namespace tabuleiro
