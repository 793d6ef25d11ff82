#pragma once

#include <string_view>

#include "cli/usage/usage.hpp"

namespace tabuleiro::cli {

/// In the `man` macros of roff.
std::string manual_page(const Usage& program, std::string_view version);

}  // namespace tabuleiro::cli
