#include "frontends/arena/sandbox.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <sstream>

#include <boost/json/parse.hpp>
#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include "frontends/arena/program_link.hpp"
#include "frontends/arena/system_calls.hpp"

namespace tabuleiro::arena {

namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;

constexpr std::array system_paths{
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/ld.so.cache", "/etc/alternatives"};

void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

std::string in_bytes(int mib) {
  return std::to_string(mib * 1024LL * 1024);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path way = path.lexically_relative(folder);
  return !way.empty() && *way.begin() != "..";
}

bool is_within_any(const fs::path& path, const std::vector<fs::path>& folders) {
  return std::ranges::any_of(folders, [&](const fs::path& each) { return is_within(path, each); });
}

fs::path find_on_path(std::string_view program) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (fs::path file = fs::path(folder) / program;
        file.is_absolute() && access(file.c_str(), X_OK) == 0) {
      return file;
    }
  }
  return {};
}

/// The one we are on comes first, so that two arenas seldom start on the same.
std::vector<int> usable_cores() {
  cpu_set_t allowed{};
  sched_getaffinity(0, sizeof allowed, &allowed);
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) {
      cores.push_back(core);
    }
  }
  std::ranges::rotate(cores, std::ranges::find(cores, sched_getcpu()));
  return cores;
}

/// What bubblewrap tells of the sandbox's first process; nothing if it could make none.
std::optional<pid_t> read_init(const Descriptor& info) {
  std::string text;
  std::array<char, 512> bytes{};
  for (ssize_t count = 0;
       (count = TEMP_FAILURE_RETRY(read(info.get(), bytes.data(), bytes.size()))) > 0;) {
    text.append(bytes.data(), count);
  }
  boost::system::error_code error;
  const boost::json::value told = boost::json::parse(text, error);
  const boost::json::value* id = told.find_pointer("/child-pid", error);
  return id != nullptr && id->is_int64() ? std::optional<pid_t>(id->get_int64()) : std::nullopt;
}

}  // namespace

Result<Sandbox> Sandbox::create(const SandboxLimits& limits,
                                std::optional<PythonInstallation> python) {
  Sandbox sandbox;
  sandbox.limits_ = limits;
  sandbox.python_ = std::move(python);
  sandbox.bubblewrap_ = find_on_path("bwrap");
  sandbox.cores_ = usable_cores();
  sandbox.shown_.assign(system_paths.begin(), system_paths.end());
  if (sandbox.python_) {
    for (const fs::path& part : sandbox.python_->parts) {
      if (!is_within_any(part, sandbox.shown_)) {
        sandbox.shown_.push_back(part);
      }
    }
  }
  if (sandbox.bubblewrap_.empty()) {
    return refuse(codes::unavailable,
                  "the sandbox needs bubblewrap, and bwrap is not on the PATH; install it, as with "
                  "apt install bubblewrap");
  }
  if (sandbox.cores_.empty() || system_call_filter().empty()) {
    return refuse(codes::unavailable, "the sandbox works only on x86-64 and ARM64");
  }
  if (const Result<> tried = sandbox.try_out(); !tried) {
    return refuse(codes::unavailable,
                  fmt::format("bubblewrap cannot make a sandbox here, so nothing was run. It must "
                              "be 0.8 or later, and allowed to make user namespaces. The trial {}",
                              tried.error().message));
  }
  return sandbox;
}

Result<> Sandbox::try_out() const {
  const Words command = python_ ? Words{"python3", "-uc", "print(); input()"}
                                : Words{"sh", "-c", "echo; read -r line"};
  Result<Launched> trial = start({.command = command}, 0);
  if (!trial) {
    return refuse(trial.error());
  }
  ProgramLink link(std::move(trial->process), {});
  link.allow(std::chrono::minutes(1));
  return link.receive().and_then([&](const std::string&) -> Result<> {
    if (!trial->warden || !trial->warden->sees_inside()) {
      return refuse(codes::unavailable, "could not be watched through /proc");
    }
    return trial->warden->pause();
  });
}

bool Sandbox::shows(const fs::path& path) const {
  std::error_code ignored;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  return std::ranges::any_of(shown_, [&](const fs::path& folder) {
    return is_within(real, fs::canonical(folder, ignored));
  });
}

Result<Launched> Sandbox::start(const Entrant& entrant, int job) const {
  Descriptor filter;
  Descriptor filter_source;
  Descriptor info;
  Descriptor info_source;
  const std::string rules = system_call_filter();
  if (!open_pipe(filter, filter_source) || !open_pipe(info, info_source) ||
      write(filter_source.get(), rules.data(), rules.size()) != std::ssize(rules)) {
    return refuse(codes::unavailable, fmt::format("cannot start bwrap: {}", std::strerror(errno)));
  }
  filter_source.reset();
  return ChildProcess::start(command_for(entrant, job), Wrapper{{filter.get(), info_source.get()}})
      .map([&](std::unique_ptr<ChildProcess> process) {
        info_source.reset();
        const std::optional<pid_t> init = read_init(info);
        return Launched{std::move(process),
                        init ? std::make_unique<Warden>(*init, limits_) : nullptr};
      });
}

Words Sandbox::command_for(const Entrant& entrant, int job) const {
  Words words{"taskset", "--cpu-list", std::to_string(cores_[job % cores_.size()]), bubblewrap_};
  append(words, {"--seccomp", "3", "--info-fd", "4", "--die-with-parent", "--new-session"});
  append(words, {"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"});
  append(words, {"--uid", "65534", "--gid", "65534", "--hostname", "arena"});
  append(words, {"--proc", "/proc", "--dev", "/dev"});
  for (const char* scratch : {"/tmp", "/dev/shm"}) {
    append(words, {"--size", in_bytes(limits_.scratch_mib), "--tmpfs", scratch});
  }
  for (const fs::path& path : shown_) {
    append(words, {"--ro-bind-try", path, path});
  }
  append(words, {"--setenv", "HOME", "/tmp", "--setenv", "LANG", "C.UTF-8"});
  append(words, {"--setenv", "PATH",
                 (python_ ? python_->executable.parent_path().string() + ':' : "") +
                     "/usr/local/bin:/usr/bin:/bin:/usr/games"});
  append(words, python_options());
  append(words, own_file_options(entrant));
  append(words, {"--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/", "--"});
  // These stop at once what the warden would see a moment later.
  append(words, {"prlimit", "--core=0", "--nofile=256", "--data=" + in_bytes(limits_.memory_mib),
                 fmt::format("--nproc={}", 2 * limits_.tasks), "--"});
  const bool is_python = python_ && entrant.command.front() == "python3";
  words.push_back(is_python ? python_->executable.string() : entrant.command.front());
  words.insert(words.end(), entrant.command.begin() + 1, entrant.command.end());
  return words;
}

Words Sandbox::python_options() const {
  if (!python_) {
    return {};
  }
  Words words{"--setenv", "PYTHONHASHSEED", "0", "--setenv", "PYTHONUSERBASE", python_->user_base};
  // As when it is found through PYTHONPATH, whose other contents stay hidden.
  if (!python_->package.empty() && !is_within_any(python_->package, shown_)) {
    append(words, {"--ro-bind", python_->package, "/packages/tabuleiro"});
    append(words, {"--setenv", "PYTHONPATH", "/packages"});
  }
  return words;
}

Words Sandbox::own_file_options(const Entrant& entrant) const {
  std::error_code ignored;
  if (!entrant.files.empty()) {
    const fs::path home = "/submission";
    const bool is_folder = fs::is_directory(entrant.files, ignored);
    return {"--ro-bind", entrant.files, is_folder ? home : home / entrant.files.filename(),
            "--chdir", home};
  }
  const fs::path here = fs::current_path(ignored);
  Words words{"--dir", here, "--chdir", here};
  std::vector<fs::path> seen = shown_;
  seen.insert(seen.end(), {"/dev", "/proc"});
  for (const std::string& word : entrant.command) {
    const fs::path path = (here / word).lexically_normal();
    if (!word.empty() && fs::exists(path, ignored) && !is_within_any(path, seen)) {
      append(words, {"--ro-bind", path, path});
      seen.push_back(path);
    }
  }
  return words;
}

}  // namespace tabuleiro::arena
