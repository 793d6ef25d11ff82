#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

namespace tabuleiro::bench {

/// A running program that is spoken to in lines. It is killed when this is destroyed.
class Dialogue {
public:
  /// `command` is the program's path, then its arguments.
  Dialogue(const std::vector<std::string>& command, const std::filesystem::path& folder);
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  ~Dialogue();

  void say(const std::string& line);

  /// Skips to the next line that starts with one of `prefixes`. Throws if the program ends or is
  /// silent for ten minutes.
  std::string await(const std::vector<std::string>& prefixes);

  /// The user and system time that it has used so far.
  double cpu_seconds() const;

private:
  std::string name_;
  pid_t pid_ = 0;
  std::FILE* socket_ = nullptr;
};

}  // namespace tabuleiro::bench
