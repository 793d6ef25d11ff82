#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tabuleiro::club::roster_file {

inline constexpr std::size_t largest_file_mib = 32;

/// The bytes of a file, or of standard input for "-". One over the limit is refused unread, or, if
/// it is a pipe, as soon as the limit is passed.
Result<std::string> read_file(const std::filesystem::path& path);

/// Writes a file, or standard output for "-". An existing file is replaced only once the new one is
/// whole and durable, and keeps its permissions.
Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace tabuleiro::club::roster_file
