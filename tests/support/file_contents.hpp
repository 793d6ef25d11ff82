#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace tabuleiro {

/// Empty if there is no such file.
inline std::string file_contents(const std::filesystem::path& file) {
  return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
}

}  // namespace tabuleiro
