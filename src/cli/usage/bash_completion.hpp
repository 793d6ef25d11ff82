#pragma once

#include "cli/usage/usage.hpp"

namespace tabuleiro::cli {

/// A script that completes subcommands, options and suggested words, and otherwise file names.
std::string bash_completion(const Usage& program);

}  // namespace tabuleiro::cli
