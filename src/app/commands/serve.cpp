#include <csignal>

#include <spdlog/spdlog.h>

#include "app/command.hpp"
#include "app/serving/node.hpp"
#include "runtime/telemetry/log.hpp"

namespace tabuleiro::app {
namespace {

Result<> run_serve(const ServeOptions& options) {
  telemetry::start_log(options.log_level);
  // A write past a limit on file size, or to a closed log, should fail without ending the server.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
  return run_node(options).map([] { spdlog::info("stopped"); });
}

}  // namespace

void add_serve(Command& program) {
  Command command = program.subcommand("serve", "Run the club for browsers and bots");
  add_serve_options(command, command.runs(run_serve));
  command.example("tabuleiro serve --lan");
}

}  // namespace tabuleiro::app
