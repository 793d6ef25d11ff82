#pragma once

#include <string_view>

#include "app/usage/usage.hpp"

namespace tabuleiro::app {

/// In the `man` macros of roff.
std::string manual_page(const Usage& program, std::string_view version);

}  // namespace tabuleiro::app
