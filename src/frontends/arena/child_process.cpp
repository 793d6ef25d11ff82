#include "frontends/arena/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tabuleiro::arena {
namespace {

/// The child's ends of the pipes.
struct ChildEnds {
  Descriptor input;
  Descriptor output;
  Descriptor errors;
  Descriptor lifeline;
};

/// Closes all else, such as a record that another thread is writing.
void hand_over(posix_spawn_file_actions_t& files, const std::vector<int>& descriptors) {
  // They go by way of higher numbers, so that none is overwritten before it is copied.
  const int count = static_cast<int>(descriptors.size());
  const int first = STDERR_FILENO + 1;
  const int spare = std::max(std::ranges::max(descriptors) + 1, first + count);
  for (int index = 0; index < count; ++index) {
    posix_spawn_file_actions_adddup2(&files, descriptors[index], spare + index);
  }
  for (int index = 0; index < count; ++index) {
    posix_spawn_file_actions_adddup2(&files, spare + index, first + index);
  }
  posix_spawn_file_actions_addclosefrom_np(&files, first + count);
}

/// Returns 0 and sets `id`, or returns an `errno`.
int spawn(std::vector<std::string> command, const ChildEnds& ends, std::optional<Wrapper> wrapper,
          pid_t& id) {
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) {
    arguments[index] = command[index].data();
  }
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends.input.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, ends.output.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, ends.errors.get(), STDERR_FILENO);
  if (wrapper) {
    wrapper->descriptors.push_back(ends.lifeline.get());
    hand_over(files, wrapper->descriptors);
  } else {
    // Copying a descriptor onto itself keeps it open in the child.
    posix_spawn_file_actions_adddup2(&files, ends.lifeline.get(), ends.lifeline.get());
  }

  // The child must not inherit the signals that this process blocks or ignores.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::array<char*, 1> no_variables{};
  const int failure = posix_spawnp(&id, arguments[0], &files, &attributes, arguments.data(),
                                   wrapper ? no_variables.data() : environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return failure;
}

/// Has Linux kill `group` when the other end of this pipe closes, as it does however we die.
void kill_on_hang_up(const Descriptor& reading, pid_t group) {
  fcntl(reading.get(), F_SETOWN, -group);
  fcntl(reading.get(), F_SETSIG, SIGKILL);
  fcntl(reading.get(), F_SETFL, O_ASYNC);
}

}  // namespace

bool open_pipe(Descriptor& reading, Descriptor& writing) {
  std::array ends{-1, -1};
  const bool opened = pipe2(ends.data(), O_CLOEXEC) == 0;
  reading.reset(ends[0]);
  writing.reset(ends[1]);
  return opened;
}

void Descriptor::reset(int number) {
  if (is_open()) {
    close(number_);
  }
  number_ = number;
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::vector<std::string>& command,
                                                          const std::optional<Wrapper>& wrapper) {
  const auto cannot_start = [&](int cause) {
    return refuse(codes::unavailable,
                  fmt::format("cannot start {}: {}", command.front(), std::strerror(cause)));
  };
  std::signal(SIGPIPE, SIG_IGN);
  auto child = std::make_unique<ChildProcess>();
  ChildEnds ends;
  if (!open_pipe(ends.input, child->input) || !open_pipe(child->output, ends.output) ||
      !open_pipe(child->errors, ends.errors) || !open_pipe(ends.lifeline, child->lifeline_)) {
    return cannot_start(errno);
  }
  pid_t id = 0;
  if (const int failure = spawn(command, ends, wrapper, id); failure != 0) {
    return cannot_start(failure);
  }
  child->id_ = id;
  child->is_wrapper_ = wrapper.has_value();
  kill_on_hang_up(ends.lifeline, id);
  for (const Descriptor* end : {&child->input, &child->output, &child->errors}) {
    fcntl(end->get(), F_SETFL, O_NONBLOCK);
  }
  return child;
}

ChildProcess::~ChildProcess() {
  if (id_ > 0) {
    kill(-id_, SIGKILL);
    // It may have moved to another group.
    kill(id_, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
  }
}

std::optional<std::string> ChildProcess::fate() const {
  // It is left unreaped, so that its number cannot pass to a stranger before the group is killed.
  siginfo_t status{};
  if (waitid(P_PID, id_, &status, WEXITED | WNOHANG | WNOWAIT) != 0 || status.si_pid == 0) {
    return std::nullopt;
  }
  constexpr int signal_base = 128;
  int number = status.si_status;
  if (is_wrapper_ && number > signal_base && number < signal_base + NSIG) {
    number -= signal_base;
  } else if (status.si_code == CLD_EXITED) {
    return fmt::format("exited with status {}", number);
  }
  return fmt::format("died of signal {} ({})", number, strsignal(number));
}

}  // namespace tabuleiro::arena
