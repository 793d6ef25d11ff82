#include "child.hpp"

#include <chrono>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tabuleiro::bench {
namespace {

/// A nameless file. Unlike a pipe, it never makes the child wait.
class Spool {
public:
  explicit Spool(const std::string& text = "") {
    if (!file_ || std::fputs(text.c_str(), file_.get()) < 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
    }
    std::rewind(file_.get());
  }

  int descriptor() const { return fileno(file_.get()); }

  std::vector<std::string> lines() {
    std::rewind(file_.get());
    std::vector<std::string> lines(1);
    for (int byte = std::fgetc(file_.get()); byte != EOF; byte = std::fgetc(file_.get())) {
      if (byte == '\n') {
        lines.emplace_back();
      } else {
        lines.back().push_back(static_cast<char>(byte));
      }
    }
    if (lines.back().empty()) {
      lines.pop_back();
    }
    return lines;
  }

private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
};

pid_t spawn(const Child& child, const Spool& input, const Spool& output, const Spool& errors) {
  std::vector<const char*> arguments;
  arguments.reserve(child.command.size() + 1);
  for (const std::string& word : child.command) {
    arguments.push_back(word.c_str());
  }
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  if (!child.folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, child.folder.c_str());
  }
  pid_t pid = 0;
  const int failure = posix_spawn(&pid, arguments.front(), &actions, nullptr,
                                  const_cast<char* const*>(arguments.data()), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw std::system_error(failure, std::generic_category(), "cannot start " + child.command[0]);
  }
  return pid;
}

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Measurement measure(const Child& child) {
  const Spool input(child.input);
  Spool output;
  Spool errors;
  const auto started = std::chrono::steady_clock::now();
  const pid_t pid = spawn(child, input, output, errors);
  int status = 0;
  rusage usage{};
  if (wait4(pid, &status, 0, &usage) < 0 || status != 0) {
    throw std::runtime_error(fmt::format("`{}` failed:\n{}", fmt::join(child.command, " "),
                                         fmt::join(errors.lines(), "\n")));
  }
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - started;
  return {.lines = output.lines(),
          .cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
          .wall_seconds = wall.count()};
}

}  // namespace tabuleiro::bench
