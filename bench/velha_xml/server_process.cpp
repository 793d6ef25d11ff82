#include "server_process.hpp"

#include <array>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/secrets.hpp"
#include "core/text.hpp"

namespace tabuleiro {
namespace {

std::chrono::duration<double> duration_of(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

}  // namespace

ServerProcess::ServerProcess(const std::string& program)
    : data_(std::filesystem::temp_directory_path() / ("tabuleiro-load-" + random_word(12))) {
  std::array<int, 2> pipe_ends{};
  if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  const std::array<const char*, 9> arguments{program.c_str(), "serve", "--port", "0",
                                             "--velha-port",  "0",     "--data", data_.c_str()};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], STDOUT_FILENO);
  const int failure = posix_spawn(&pid_, program.c_str(), &actions, nullptr,
                                  const_cast<char* const*>(arguments.data()), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(pipe_ends[1]);
  if (failure != 0) {
    close(pipe_ends[0]);
    throw std::system_error(failure, std::generic_category(), "cannot start " + program);
  }
  output_ = fdopen(pipe_ends[0], "r");
}

ServerProcess::~ServerProcess() {
  if (pid_ != 0) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  std::fclose(output_);
  std::error_code ignored;
  std::filesystem::remove_all(data_, ignored);
}

int ServerProcess::read_velha_port() {
  std::array<char, 256> buffer{};
  while (std::fgets(buffer.data(), buffer.size(), output_) != nullptr) {
    const std::string_view line = trim(buffer.data());
    if (line.starts_with("Velha XML")) {
      return parse_natural(line.substr(line.rfind(':') + 1)).value();
    }
  }
  throw std::runtime_error("the server ended without announcing its Velha port");
}

std::chrono::duration<double> ServerProcess::stop() {
  kill(pid_, SIGTERM);
  int status = 0;
  rusage usage{};
  if (wait4(std::exchange(pid_, 0), &status, 0, &usage) < 0 || status != 0) {
    throw std::runtime_error("the server did not end cleanly");
  }
  return duration_of(usage.ru_utime) + duration_of(usage.ru_stime);
}

}  // namespace tabuleiro
