#include "frontends/arena/system_calls.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>

namespace tabuleiro::arena {

#if defined(__x86_64__) || defined(__aarch64__)

std::string system_call_filter() {
  std::vector<std::uint32_t> refused{
      // Leaving the process group or the core, or waking while paused.
      SYS_setsid, SYS_setpgid, SYS_sched_setaffinity, SYS_timer_create, SYS_ptrace,
      SYS_io_uring_setup,
      // Memory that no process shows.
      SYS_memfd_create, SYS_memfd_secret, SYS_shmget, SYS_msgget, SYS_semget, SYS_mq_open,
      // The user's keyrings, and the kernel's own affairs.
      SYS_add_key, SYS_keyctl, SYS_request_key, SYS_syslog, SYS_bpf, SYS_perf_event_open,
      // Root owns the machine's /dev/null even without privileges, and could change its mode.
      SYS_fchmod, SYS_fchmodat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr};
#ifdef __x86_64__
  constexpr std::uint32_t architecture = AUDIT_ARCH_X86_64;
  refused.push_back(SYS_chmod);
#else
  constexpr std::uint32_t architecture = AUDIT_ARCH_AARCH64;
#endif
  /// Later calls, some of which do what those above do, seem not to exist, as on Linux 6.1.
  constexpr std::uint32_t last_known_call = 450;

  std::vector<sock_filter> program;
  const auto load = [&](std::uint32_t offset) {
    program.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, offset});
  };
  const auto answer = [&](std::uint32_t verdict) {
    program.push_back({BPF_RET | BPF_K, 0, 0, verdict});
  };
  const auto answer_if = [&](std::uint16_t test, std::uint32_t value, bool holds,
                             std::uint32_t verdict) {
    program.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K),
                       static_cast<std::uint8_t>(!holds), static_cast<std::uint8_t>(holds), value});
    answer(verdict);
  };
  load(offsetof(seccomp_data, arch));
  answer_if(BPF_JEQ, architecture, false, SECCOMP_RET_KILL_PROCESS);
  load(offsetof(seccomp_data, nr));
  answer_if(BPF_JGT, last_known_call, true, SECCOMP_RET_ERRNO | ENOSYS);
  for (const std::uint32_t call : refused) {
    answer_if(BPF_JEQ, call, true, SECCOMP_RET_ERRNO | EPERM);
  }
  // Some families of socket, such as a virtual machine's, ignore network namespaces.
  answer_if(BPF_JEQ, SYS_socket, false, SECCOMP_RET_ALLOW);
  load(offsetof(seccomp_data, args));
  answer_if(BPF_JEQ, AF_UNIX, true, SECCOMP_RET_ALLOW);
  answer(SECCOMP_RET_ERRNO | EPERM);
  return {reinterpret_cast<const char*>(program.data()), program.size() * sizeof(sock_filter)};
}

#else

std::string system_call_filter() {
  return {};
}

#endif

}  // namespace tabuleiro::arena
