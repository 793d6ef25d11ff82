#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

namespace tabuleiro::bench {

using Seconds = std::chrono::duration<double>;

/// A server that a benchmark starts and measures from outside. Failures throw.
class ServerProcess {
public:
  /// `command` is a program, which is looked for in PATH, and its arguments.
  explicit ServerProcess(const std::vector<std::string>& command);
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  /// Kills a server that is still running.
  ~ServerProcess();

  /// Waits for a line of its output that holds `words` and ends in ":PORT".
  int read_port(std::string_view words);

  /// The user and system time of all its threads so far.
  Seconds cpu_time() const;
  std::int64_t resident_bytes() const;

  /// Asks it to end, and checks that it does so cleanly.
  void stop();

private:
  std::string program_;
  std::FILE* output_ = nullptr;
  pid_t pid_ = 0;
};

/// `tabuleiro serve` on free loopback ports, with its default settings but no rate for this caller.
std::vector<std::string> serve_command(const std::string& program,
                                       const std::filesystem::path& data);

}  // namespace tabuleiro::bench
