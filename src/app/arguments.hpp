#pragma once

#include <span>
#include <string>
#include <vector>

namespace tabuleiro::app {

/// Copies the process's arguments, which every user of the computer can read, and then overwrites
/// in them each URL that may hold a secret: one with a user or a query. Only its scheme is left.
std::vector<std::string> take_arguments(std::span<char* const> arguments);

}  // namespace tabuleiro::app
