#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <sys/types.h>

#include "base/result.hpp"

namespace tabuleiro::arena {

/// Owns a file descriptor. A closed one is -1, which `poll` ignores.
class Descriptor {
public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  /// Closes what it held.
  void reset(int number = -1);

private:
  int number_ = -1;
};

/// False if there are no descriptors to be had. No program that we start inherits either end.
bool open_pipe(Descriptor& reading, Descriptor& writing);

/// A program that runs an untrusted one. It gets no environment, which the other could read, and
/// tells of the other's death by a signal as a shell does.
struct Wrapper {
  /// These become its descriptors 3, 4 and so on.
  std::vector<int> descriptors;
};

/// A program in a process group of its own. The whole group is killed when this is destroyed, or
/// when this process dies without destroying it.
///
/// Not Boost.Process: its `running` reaps the child, whose number may then pass to a stranger
/// before the group is killed, and nothing in it kills a child whose parent has died.
class ChildProcess {
public:
  /// Looks for `command.front()` on the `PATH`. Refuses, with the cause, if it cannot be run.
  /// From now on this process ignores SIGPIPE.
  static Result<std::unique_ptr<ChildProcess>> start(const std::vector<std::string>& command,
                                                     const std::optional<Wrapper>& wrapper = {});

  ChildProcess() = default;
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Such as "exited with status 1"; nothing while it runs.
  std::optional<std::string> fate() const;

  /// Our ends of its standard streams. They never block.
  Descriptor input;
  Descriptor output;
  Descriptor errors;

private:
  pid_t id_ = -1;
  bool is_wrapper_ = false;
  /// A pipe to the program that carries nothing. Closing it kills the group.
  Descriptor lifeline_;
};

}  // namespace tabuleiro::arena
