#pragma once

#include "app/usage/usage.hpp"

namespace tabuleiro::app {

/// A script that completes subcommands, options and suggested words, and otherwise file names.
std::string bash_completion(const Usage& program);

}  // namespace tabuleiro::app
