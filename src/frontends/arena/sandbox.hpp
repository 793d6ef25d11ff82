#pragma once

#include "frontends/arena/entrant.hpp"
#include "frontends/arena/python_installation.hpp"
#include "frontends/arena/warden.hpp"

namespace tabuleiro::arena {

/// A program that has been started.
struct Launched {
  std::unique_ptr<ChildProcess> process;
  /// Null outside a sandbox.
  std::unique_ptr<Warden> warden;
};

/// Runs programs under bubblewrap; docs/programmers/grading.md says what they can see and do.
class Sandbox {
public:
  /// Tries one out. Refuses, with the cause, if bubblewrap is missing or does not work here.
  static Result<Sandbox> create(const SandboxLimits& limits,
                                std::optional<PythonInstallation> python);

  /// Whether every program could read `path`, as part of the system or of Python.
  bool shows(const std::filesystem::path& path) const;

  /// The programs of one `job` share a core, which other jobs use only if there are too few.
  Result<Launched> start(const Entrant& entrant, int job) const;

private:
  Sandbox() = default;

  Result<> try_out() const;
  std::vector<std::string> command_for(const Entrant& entrant, int job) const;
  std::vector<std::string> python_options() const;
  std::vector<std::string> own_file_options(const Entrant& entrant) const;

  SandboxLimits limits_;
  std::optional<PythonInstallation> python_;
  std::filesystem::path bubblewrap_;
  std::vector<std::filesystem::path> shown_;
  std::vector<int> cores_;
};

}  // namespace tabuleiro::arena
