#include "club/roster_file/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/secrets.hpp"

namespace tabuleiro::club::roster_file {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_file_bytes = largest_file_mib << 20U;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// Names the cause of the call that has just failed.
auto refuse_with_errno(std::string_view verb) {
  const std::string cause = std::generic_category().message(errno);
  return refuse(codes::unavailable, fmt::format("cannot be {}: {}", verb, cause));
}

auto refuse_as_too_large() {
  return refuse(codes::too_large, fmt::format("is over the limit of {} MiB", largest_file_mib));
}

Result<std::string> read_all(std::FILE* file) {
  struct stat status {};
  if (fstat(fileno(file), &status) == 0 && std::cmp_greater(status.st_size, largest_file_bytes)) {
    return refuse_as_too_large();
  }
  std::string bytes;
  std::array<char, 4096> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file)) {
    if (bytes.size() + size > largest_file_bytes) {
      return refuse_as_too_large();
    }
    bytes.append(block.data(), size);
  }
  if (std::ferror(file) != 0) {
    return refuse_with_errno("read");
  }
  return bytes;
}

Result<> write_all(std::FILE* file, std::string_view bytes) {
  if (file == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() ||
      std::fflush(file) != 0) {
    return refuse_with_errno("written");
  }
  return {};
}

Result<> write_then_rename(const fs::path& draft, const fs::path& target, std::string_view bytes) {
  const OpenFile file(std::fopen(draft.c_str(), "wbx"));
  if (!file) {
    return refuse_with_errno("written");
  }
  if (struct stat old{}; stat(target.c_str(), &old) == 0) {
    // Some file systems have no permissions, which is no reason to fail.
    fchmod(fileno(file.get()), old.st_mode);
  }
  return write_all(file.get(), bytes).and_then([&]() -> Result<> {
    if (fsync(fileno(file.get())) != 0 || std::rename(draft.c_str(), target.c_str()) != 0) {
      return refuse_with_errno("written");
    }
    return {};
  });
}

}  // namespace

Result<std::string> read_file(const fs::path& path) {
  if (path == "-") {
    return read_all(stdin);
  }
  const OpenFile file(std::fopen(path.c_str(), "rb"));
  return file ? read_all(file.get()) : refuse_with_errno("read");
}

Result<> write_file(const fs::path& path, std::string_view bytes) {
  if (path == "-") {
    return write_all(stdout, bytes);
  }
  std::error_code ignored;
  const bool exists = fs::exists(path, ignored);
  if (exists && !fs::is_regular_file(path, ignored)) {
    // A device or a pipe is written to, never replaced.
    return write_all(OpenFile(std::fopen(path.c_str(), "wb")).get(), bytes);
  }
  if (exists && access(path.c_str(), W_OK) != 0) {
    return refuse_with_errno("written");
  }

  const fs::path target = exists ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() / (".tabuleiro-" + random_word(8));
  Result<> written = write_then_rename(draft, target, bytes);
  if (!written) {
    fs::remove(draft, ignored);
  }
  return written;
}

}  // namespace tabuleiro::club::roster_file
