#include "dialogue.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <system_error>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tabuleiro::bench {

Dialogue::Dialogue(const std::vector<std::string>& command, const std::filesystem::path& folder)
    : name_(command.front()) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect to " + name_);
  }
  const auto [ours, theirs] = ends;
  const timeval patience{.tv_sec = 600};
  setsockopt(ours, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

  std::vector<const char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), &std::string::c_str);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, theirs, stream);
  }
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  const int failure = posix_spawn(&pid_, name_.c_str(), &actions, nullptr,
                                  const_cast<char* const*>(arguments.data()), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(theirs);
  if (failure != 0) {
    close(ours);
    throw std::system_error(failure, std::generic_category(), "cannot start " + name_);
  }
  socket_ = fdopen(ours, "r");
}

Dialogue::~Dialogue() {
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
  std::fclose(socket_);
}

void Dialogue::say(const std::string& line) {
  const std::string bytes = line + "\n";
  if (send(fileno(socket_), bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
    throw std::runtime_error(name_ + " has stopped listening");
  }
}

std::string Dialogue::await(const std::vector<std::string>& prefixes) {
  std::string line;
  for (std::array<char, 1'024> buffer{}; std::fgets(buffer.data(), buffer.size(), socket_);) {
    line = buffer.data();
    if (std::ranges::any_of(prefixes,
                            [&](const auto& prefix) { return line.starts_with(prefix); })) {
      return line;
    }
  }
  throw std::runtime_error(name_ + " stopped answering after: " + line);
}

double Dialogue::cpu_seconds() const {
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(pid_, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error("cannot read the processor time of " + name_);
  }
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace tabuleiro::bench
