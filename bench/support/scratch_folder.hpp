#pragma once

#include <filesystem>
#include <string_view>

namespace tabuleiro::bench {

/// A working folder for a program that reads or writes files beside itself. It is removed with all
/// that it holds.
class ScratchFolder {
public:
  explicit ScratchFolder(
      const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }

  void write(const std::filesystem::path& name, std::string_view bytes) const;

  /// Makes `target`, which must exist, appear here under its own name.
  void link(const std::filesystem::path& target) const;

private:
  std::filesystem::path path_;
};

}  // namespace tabuleiro::bench
