#pragma once

#include <optional>
#include <string>
#include <string_view>

// The files that people mistake for ones that we read.

namespace tabuleiro::inline game {

/// The id of bytes that are in no known format, and are not text either.
inline constexpr std::string_view unknown_binary = "binary";

/// The id of the format of `content`, such as "pdf", if it is one that holds no game of ours.
std::optional<std::string_view> foreign_format_of(std::string_view content);

/// In English, what a file with that id is and what to do with it.
std::string explain_foreign(std::string_view id);

}  // namespace tabuleiro::inline game
