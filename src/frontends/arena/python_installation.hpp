#pragma once

#include <filesystem>
#include <vector>

#include "base/result.hpp"

namespace tabuleiro::arena {

/// Where a Python keeps what it needs to run, be it the system's, a venv's or pyenv's.
struct PythonInstallation {
  std::filesystem::path executable;
  /// Its programs, libraries and installed packages, and nothing else of the folders they are in.
  std::vector<std::filesystem::path> parts;
  /// What `pip install --user` installs under.
  std::filesystem::path user_base;
  /// The folder of the `tabuleiro` package; empty if it has none.
  std::filesystem::path package;
};

/// Asks the interpreter itself, which is looked for on the `PATH`.
Result<PythonInstallation> find_python(const std::string& command);

}  // namespace tabuleiro::arena
