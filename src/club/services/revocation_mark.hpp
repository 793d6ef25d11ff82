#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace tabuleiro::club {

/// A few bytes in a data folder, which each program there changes once it has erased a token and
/// before it says so. Reading them costs far less than asking the store.
class RevocationMark {
public:
  /// `folder` is empty for a networked store, which has no mark.
  explicit RevocationMark(const std::filesystem::path& folder);
  RevocationMark(const RevocationMark&) = delete;
  RevocationMark& operator=(const RevocationMark&) = delete;
  ~RevocationMark();

  /// Nothing if there is no mark, and so no telling. The first call makes the file.
  std::optional<std::uint64_t> read();
  /// Does nothing if no program has read the mark.
  void change() const;

private:
  std::filesystem::path file_;
  std::optional<int> descriptor_;
};

}  // namespace tabuleiro::club
