#include "store/migrate.hpp"

#include <fmt/core.h>

namespace tabuleiro {
namespace {

/// "TABU", in the header field where SQLite lets a program mark its files.
constexpr std::int64_t application_id = 0x54414255;

/// The store's schema version, if this program may use the store.
Result<std::size_t> usable_version(SqliteConnection& connection, std::size_t newest) {
  const bool is_blank = connection.scalar("SELECT count(*) FROM sqlite_schema") == 0;
  if (!is_blank && connection.scalar("PRAGMA application_id") != application_id) {
    return refuse(codes::unavailable,
                  "it belongs to another program; choose another folder with --data");
  }
  const auto version = static_cast<std::size_t>(connection.scalar("PRAGMA user_version"));
  if (version > newest) {
    return refuse(codes::unavailable,
                  fmt::format("it has schema version {} and this Tabuleiro knows only up to {}; "
                              "upgrade Tabuleiro",
                              version, newest));
  }
  return version;
}

}  // namespace

Result<> migrate(SqliteConnection& connection, std::span<const char* const> migrations) {
  Result<std::size_t> version;
  // The version is read under the write lock, because another process may be migrating too.
  connection.transaction(Access::write, [&] {
    version = usable_version(connection, migrations.size());
    if (!version || *version == migrations.size()) {
      return;
    }
    for (const char* script : migrations.subspan(*version)) {
      connection.script(script);
    }
    connection.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                  application_id, migrations.size())
                          .c_str());
  });
  return version.map([](std::size_t) {});
}

}  // namespace tabuleiro
