#include "storage/sqlite/folder.hpp"

#include <cerrno>
#include <fstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/schema.hpp"
#include "storage/sqlite/damage.hpp"
#include "storage/sqlite_store.hpp"

namespace tabuleiro::storage {
namespace {

namespace fs = std::filesystem;

/// Makes programs that create a store in one folder take turns.
class FolderLock {
public:
  explicit FolderLock(const fs::path& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ < 0) {
      throw std::system_error(errno, std::generic_category(), folder.string());
    }
    // A file system with no locks still serves one program.
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(descriptor_); }

  /// Makes the names of the folder's files durable.
  void flush() const {
    if (fsync(descriptor_) != 0 && errno != EINVAL) {
      throw std::system_error(errno, std::generic_category(), "flushing the folder");
    }
  }

private:
  int descriptor_;
};

/// A store holds the seeds of games in progress. Some file systems have no permissions to set.
void keep_private(const fs::path& path, fs::perms permissions) {
  std::error_code ignored;
  fs::permissions(path, permissions, ignored);
}

void remove_database(const fs::path& file) {
  for (const char* suffix : {"", "-journal", "-wal", "-shm"}) {
    std::error_code ignored;
    fs::remove(file.string() + suffix, ignored);
  }
}

}  // namespace

Result<> prepare_data_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) {
    keep_private(folder, fs::perms::owner_all);
  }
  const fs::path file = folder / sqlite_file_name;
  if (!error && (access(folder.c_str(), W_OK | X_OK) != 0 ||
                 (access(file.c_str(), R_OK | W_OK) != 0 && errno != ENOENT))) {
    error.assign(errno, std::generic_category());
  }
  if (error) {
    return refuse(codes::unavailable,
                  fmt::format("cannot write to the data folder {} ({}); fix its permissions, or "
                              "choose another",
                              folder.string(), error.message()));
  }
  return {};
}

bool create_store_file(const fs::path& file, const std::function<void(SqliteConnection&)>& fill) {
  // A log without its file would be replayed over the new one.
  const auto is_taken = [&] {
    return fs::exists(fs::symlink_status(file)) || has_pending_log(file);
  };
  // Writers that wait for their turn at an existing store hold the folder's lock too.
  if (is_taken()) {
    return false;
  }
  const FolderLock lock(file.parent_path());
  if (is_taken()) {
    return false;
  }
  const fs::path draft = file.string() + ".partial";
  remove_database(draft);
  try {
    std::ofstream(draft).close();
    keep_private(draft, fs::perms::owner_read | fs::perms::owner_write);
    {
      SqliteConnection connection(draft);
      fill(connection);
      connection.script("PRAGMA journal_mode = WAL");
    }
    fs::rename(draft, file);
  } catch (...) {
    remove_database(draft);
    throw;
  }
  lock.flush();
  return true;
}

Result<> with_existing_store(const fs::path& folder,
                             const std::function<Result<>(SqliteConnection&)>& work) {
  const fs::path file = folder / sqlite_file_name;
  const auto unusable = [&](std::string_view reason) {
    return refuse(codes::unavailable, fmt::format("cannot use {}: {}", file.string(), reason));
  };
  try {
    check_file_length(file);
    if (!fs::exists(file)) {
      return unusable("there is no such file; name the club's folder with --data");
    }
    SqliteConnection connection(file);
    connection.leave_files_on_close();
    const auto version = usable_version(connection, schema_migrations(Dialect::sqlite));
    if (!version) {
      return unusable(version.error().message);
    }
    check_briefly(connection);
    return work(connection);
  } catch (const SqliteError& error) {
    return unusable(with_advice(error));
  }
}

std::string with_advice(const SqliteError& error) {
  switch (error.code()) {
    case SQLITE_BUSY:
      return fmt::format("{}; close the program that is using it", error.what());
    case SQLITE_FULL:
      return fmt::format("{}; free some disk space", error.what());
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
      return fmt::format("{}; check the permissions of the file and its folder", error.what());
    default:
      return error.what();
  }
}

}  // namespace tabuleiro::storage
