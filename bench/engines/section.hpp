#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace tabuleiro::bench {

/// What the command line gave. Every path is absolute.
struct Setting {
  /// Our own program.
  std::filesystem::path tabuleiro;
  /// Holds a folder of test positions for each game.
  std::filesystem::path data;
  /// The programs to compare with, by name. A section leaves out the ones that are absent.
  std::map<std::string, std::filesystem::path> peers;
};

/// One table of the report.
struct Section {
  std::string name;
  std::string summary;
  /// Each may be given as `--NAME PATH`.
  std::vector<std::string> peers;
  /// Prints the table. Throws when a program fails or gives a wrong answer.
  std::function<void(const Setting&)> run;
};

std::vector<Section> lig4_sections();
std::vector<Section> reversi_sections();

}  // namespace tabuleiro::bench
