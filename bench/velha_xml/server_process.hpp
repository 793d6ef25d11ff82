#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>

#include <sys/types.h>

namespace tabuleiro {

/// A `tabuleiro serve` on free loopback ports, with a temporary data folder. Failures throw.
class ServerProcess {
public:
  explicit ServerProcess(const std::string& program);
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ~ServerProcess();

  /// Waits for the server to announce it.
  int read_velha_port();

  /// Ends the server, and returns the user and system time of all its threads since it started.
  std::chrono::duration<double> stop();

private:
  std::filesystem::path data_;
  std::FILE* output_ = nullptr;
  pid_t pid_ = 0;
};

}  // namespace tabuleiro
