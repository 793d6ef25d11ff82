#pragma once

#include "cli/command.hpp"
#include "club/store.hpp"

namespace tabuleiro::cli {

/// Adds `--data`, whose default follows the XDG convention.
void add_data_option(Command& command, std::string& folder);

Result<StoreConnections> open_data_folder(const std::string& folder);

}  // namespace tabuleiro::cli
