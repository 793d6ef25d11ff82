#include "server_process.hpp"

#include <array>
#include <csignal>
#include <ctime>
#include <fstream>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"

namespace tabuleiro::bench {

ServerProcess::ServerProcess(const std::vector<std::string>& command) : program_(command.at(0)) {
  std::array<int, 2> pipe_ends{};
  if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) {
    arguments[index] = const_cast<char*>(command[index].c_str());
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], STDOUT_FILENO);
  const int failure =
      posix_spawnp(&pid_, program_.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(pipe_ends[1]);
  if (failure != 0) {
    close(pipe_ends[0]);
    throw std::system_error(failure, std::generic_category(), "cannot start " + program_);
  }
  output_ = fdopen(pipe_ends[0], "r");
}

ServerProcess::~ServerProcess() {
  if (pid_ != 0) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  std::fclose(output_);
}

int ServerProcess::read_port(std::string_view words) {
  std::array<char, 256> buffer{};
  while (std::fgets(buffer.data(), buffer.size(), output_) != nullptr) {
    const std::string_view line = trim(buffer.data());
    if (line.find(words) != std::string_view::npos) {
      return parse_natural(line.substr(line.rfind(':') + 1)).value();
    }
  }
  throw std::runtime_error(program_ + " ended without announcing its port");
}

Seconds ServerProcess::cpu_time() const {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(pid_, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    throw std::runtime_error("cannot read the CPU time of " + program_);
  }
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

std::int64_t ServerProcess::resident_bytes() const {
  std::int64_t mapped_pages = 0;
  std::int64_t resident_pages = 0;
  std::ifstream figures("/proc/" + std::to_string(pid_) + "/statm");
  if (!(figures >> mapped_pages >> resident_pages)) {
    throw std::runtime_error("cannot read the memory of " + program_);
  }
  return resident_pages * sysconf(_SC_PAGESIZE);
}

void ServerProcess::stop() {
  kill(pid_, SIGTERM);
  int status = 0;
  if (waitpid(std::exchange(pid_, 0), &status, 0) < 0 || status != 0) {
    throw std::runtime_error(program_ + " did not end cleanly");
  }
}

std::vector<std::string> serve_command(const std::string& program,
                                       const std::filesystem::path& data) {
  return {program,  "serve", "--port",      "0",       "--velha-port", "0",
          "--data", data,    "--log-level", "warning", "--exempt",     "127.0.0.1"};
}

}  // namespace tabuleiro::bench
