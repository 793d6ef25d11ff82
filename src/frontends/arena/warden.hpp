#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "frontends/arena/child_process.hpp"

namespace tabuleiro::arena {

/// For all of a sandbox's processes together.
struct SandboxLimits {
  int memory_mib = 512;
  /// Processes and threads.
  int tasks = 64;
  /// For each of /tmp and /dev/shm.
  int scratch_mib = 16;
  int scratch_files = 1000;
};

/// Holds a running sandbox to its limits, and kills it when destroyed.
///
/// Linux's own limits will not do: that on memory is for each process, that on processes does not
/// bind root, and few users may make a control group. So a thread looks at the sandbox's /proc.
class Warden {
public:
  /// `init` is the sandbox's first process, and leads the one process group in it.
  Warden(pid_t init, const SandboxLimits& limits);
  Warden(const Warden&) = delete;
  Warden& operator=(const Warden&) = delete;
  ~Warden();

  /// Stops every process, so that none computes on a rival's time. Refuses, with
  /// `forfeits::over_limit`, if the sandbox is or has been over a limit; it is then dead.
  Result<> pause();
  void resume();
  /// False until the sandbox is set up, and wherever the system hides it from us.
  bool sees_inside() const;

private:
  void patrol(const std::stop_token& stop);
  void inspect();
  std::optional<std::string> excess() const;
  bool has_ended(int patience_ms) const;
  void signal_all(int number) const;

  pid_t init_;
  SandboxLimits limits_;
  std::filesystem::path root_;
  /// Tells when `init_` has ended, after which its number may be a stranger's.
  Descriptor handle_;
  std::mutex mutex_;
  std::condition_variable_any alarm_;
  bool is_paused_ = false;
  std::optional<std::string> breach_;
  std::jthread patrol_;
};

}  // namespace tabuleiro::arena
