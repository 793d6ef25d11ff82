#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tabuleiro::bench {

struct Child {
  /// The program's path, then its arguments.
  std::vector<std::string> command;
  std::string input;
  /// Where it runs; empty for the current folder.
  std::filesystem::path folder;
};

struct Measurement {
  /// The lines of standard output.
  std::vector<std::string> lines;
  /// User and system time of all its threads, from start to exit.
  double cpu_seconds = 0;
  double wall_seconds = 0;
};

/// Runs `child` to its end. Throws, quoting its standard error, unless it exits with status 0.
Measurement measure(const Child& child);

}  // namespace tabuleiro::bench
