#include "store/sqlite_store.hpp"

#include <cerrno>
#include <thread>
#include <utility>

#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include "store/migrate.hpp"
#include "store/schema.hpp"
#include "store/sqlite_lobby.hpp"
#include "store/sqlite_logins.hpp"
#include "store/sqlite_players.hpp"
#include "store/sqlite_profiles.hpp"
#include "store/sqlite_results.hpp"
#include "store/sqlite_tables.hpp"
#include "store/sqlite_tournaments.hpp"
#include "store/sqlite_users.hpp"

namespace tabuleiro {
namespace {

namespace fs = std::filesystem;

class SqliteStore final : public Store {
public:
  explicit SqliteStore(const fs::path& file) : connection_(file), seen_version_(data_version()) {}

  void transaction(Access access, const std::function<void()>& work) override {
    connection_.transaction(access, work);
  }

  bool written_elsewhere() override {
    const std::int64_t version = data_version();
    return std::exchange(seen_version_, version) != version;
  }

  TableStore& tables() override { return tables_; }
  UserStore& users() override { return users_; }
  PlayerStore& players() override { return players_; }
  LoginStore& logins() override { return logins_; }
  ResultStore& results() override { return results_; }
  ProfileStore& profiles() override { return profiles_; }
  LobbyStore& lobby() override { return lobby_; }
  TournamentStore& tournaments() override { return tournaments_; }

private:
  std::int64_t data_version() { return connection_.scalar("PRAGMA data_version"); }

  SqliteConnection connection_;
  std::int64_t seen_version_;
  SqliteTables tables_{connection_};
  SqliteUsers users_{connection_};
  SqlitePlayers players_{connection_};
  SqliteLogins logins_{connection_};
  SqliteResults results_{connection_};
  SqliteProfiles profiles_{connection_};
  SqliteLobby lobby_{connection_};
  SqliteTournaments tournaments_{connection_};
};

/// Creates `folder` if it is missing. Returns why it or `file` cannot be written, if so.
std::error_code prepare_folder(const fs::path& folder, const fs::path& file) {
  std::error_code error;
  if (fs::create_directories(folder, error)) {
    // It holds the seeds of games in progress. Some file systems have no permissions to set.
    std::error_code ignored;
    fs::permissions(folder, fs::perms::owner_all, ignored);
  }
  if (!error && (access(folder.c_str(), W_OK | X_OK) != 0 ||
                 (access(file.c_str(), R_OK | W_OK) != 0 && errno != ENOENT))) {
    error.assign(errno, std::generic_category());
  }
  return error;
}

/// SQLite does not wait for a lock to change the journal mode, so two programs that create a store
/// at the same moment have to take turns by themselves.
void use_write_ahead_log(SqliteConnection& connection) {
  for (int attempts_left = 100;; --attempts_left) {
    try {
      connection.script("PRAGMA journal_mode = WAL");
      return;
    } catch (const SQLite::Exception& error) {
      if (error.getErrorCode() != SQLITE_BUSY || attempts_left == 0) {
        throw;
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }
}

std::string_view advice_for(const SQLite::Exception& error) {
  switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
      return "restore it from a backup, or choose another folder with --data";
    case SQLITE_BUSY:
      return "close the program that is locking it";
    case SQLITE_FULL:
      return "free some disk space";
    default:
      return "choose a folder that you can write to with --data";
  }
}

}  // namespace

Result<StoreConnections> open_sqlite_store(const fs::path& folder) {
  const fs::path file = folder / sqlite_file_name;
  if (const std::error_code error = prepare_folder(folder, file)) {
    return refuse(codes::unavailable,
                  fmt::format("cannot write to the data folder {} ({}); fix its permissions, or "
                              "choose another with --data",
                              folder.string(), error.message()));
  }
  const auto unusable = [&](std::string_view reason) {
    return refuse(codes::unavailable, fmt::format("cannot use {}: {}", file.string(), reason));
  };
  try {
    SqliteConnection connection(file);
    if (const auto migrated = migrate(connection, schema_migrations()); !migrated) {
      return unusable(migrated.error().message);
    }
    use_write_ahead_log(connection);
    return StoreConnections{std::make_unique<SqliteStore>(file),
                            std::make_unique<SqliteStore>(file)};
  } catch (const SQLite::Exception& error) {
    return unusable(fmt::format("{}; {}", error.what(), advice_for(error)));
  }
}

}  // namespace tabuleiro
