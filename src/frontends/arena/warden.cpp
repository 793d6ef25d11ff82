#include "frontends/arena/warden.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/text.hpp"
#include "frontends/arena/program_link.hpp"

namespace tabuleiro::arena {
namespace {

constexpr std::chrono::milliseconds patrol_interval{10};

/// The folders of processes or threads in `folder`, up to `most`. It may vanish meanwhile.
std::vector<std::filesystem::path> numbered_in(const std::filesystem::path& folder, int most) {
  std::vector<std::filesystem::path> found;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone), end;
       !gone && entry != end && std::ssize(found) < most; entry.increment(gone)) {
    if (parse_natural(entry->path().filename().string())) {
      found.push_back(entry->path());
    }
  }
  return found;
}

long kib_held_by(const std::filesystem::path& task) {
  long kib = 0;
  std::ifstream status(task / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmRSS:") || line.starts_with("VmSwap:") || line.starts_with("VmPTE:")) {
      kib += std::strtol(&line[line.find(':') + 1], nullptr, 10);
    }
  }
  return kib;
}

long files_in(const std::filesystem::path& mount) {
  struct statvfs usage {};
  return statvfs(mount.c_str(), &usage) == 0 ? static_cast<long>(usage.f_files - usage.f_ffree) : 0;
}

}  // namespace

Warden::Warden(pid_t init, const SandboxLimits& limits)
    : init_(init), limits_(limits), root_(fmt::format("/proc/{}/root", init)) {
  handle_.reset(static_cast<int>(syscall(SYS_pidfd_open, init, 0)));
  patrol_ = std::jthread([this](const std::stop_token& stop) { patrol(stop); });
}

Warden::~Warden() {
  constexpr int longest_death_ms = 5000;
  signal_all(SIGKILL);
  patrol_ = {};
  // The first process is the last to end.
  std::ignore = has_ended(longest_death_ms);
}

Result<> Warden::pause() {
  const std::scoped_lock lock(mutex_);
  is_paused_ = true;
  inspect();
  if (breach_) {
    return refuse(forfeits::over_limit, *breach_);
  }
  return {};
}

void Warden::resume() {
  const std::scoped_lock lock(mutex_);
  is_paused_ = false;
  signal_all(SIGCONT);
}

bool Warden::sees_inside() const {
  // While it is being set up, the sandbox still has our /proc.
  struct stat ours {};
  struct stat theirs {};
  return !has_ended(0) && stat("/proc", &ours) == 0 &&
         stat((root_ / "proc/1").c_str(), &theirs) == 0 && ours.st_dev != theirs.st_dev;
}

void Warden::patrol(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!alarm_.wait_for(lock, stop, patrol_interval, [&] { return stop.stop_requested(); })) {
    inspect();
  }
}

void Warden::inspect() {
  if (is_paused_) {
    signal_all(SIGSTOP);
  }
  if (!breach_ && sees_inside()) {
    breach_ = excess();
  }
  if (breach_) {
    signal_all(SIGKILL);
  }
}

std::optional<std::string> Warden::excess() const {
  // The first process is bubblewrap's own.
  const int most = limits_.tasks + 1;
  long tasks = 0;
  long kib = 0;
  for (const std::filesystem::path& process : numbered_in(root_ / "proc", most + 1)) {
    const std::vector threads = numbered_in(process / "task", most + 1);
    tasks += std::ssize(threads);
    if (tasks > most) {
      return fmt::format("ran more than {} processes and threads", limits_.tasks);
    }
    // Threads share their memory, but one that has ended shows none.
    long held = 0;
    for (auto thread = threads.begin(); held == 0 && thread != threads.end(); ++thread) {
      held = kib_held_by(*thread);
    }
    kib += held;
  }
  if (kib > limits_.memory_mib * 1024L) {
    return fmt::format("used more than {} MiB of memory", limits_.memory_mib);
  }
  if (std::max(files_in(root_ / "tmp"), files_in(root_ / "dev/shm")) > limits_.scratch_files) {
    return fmt::format("made more than {} temporary files", limits_.scratch_files);
  }
  return std::nullopt;
}

bool Warden::has_ended(int patience_ms) const {
  pollfd ending{handle_.get(), POLLIN, 0};
  return !handle_.is_open() || poll(&ending, 1, patience_ms) > 0;
}

void Warden::signal_all(int number) const {
  if (!has_ended(0)) {
    // The death of the first process takes the rest with it, even before it leads a group.
    kill(number == SIGKILL ? init_ : -init_, number);
  }
}

}  // namespace tabuleiro::arena
