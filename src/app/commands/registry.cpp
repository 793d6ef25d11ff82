#include "frontends/velha/peer/registry.hpp"

#include <fmt/format.h>

#include "app/command.hpp"
#include "net/host_port.hpp"
#include "net/lan_address.hpp"

namespace tabuleiro::app {
namespace {

struct RegistryOptions {
  std::string host = "127.0.0.1";
  int port = velha_peer::default_registry_port;
  bool lan = false;
};

void announce_registry(const net::HostPort& address) {
  const net::HostPort local{net::is_everywhere(address) ? "127.0.0.1" : address.host, address.port};
  fmt::print("The registry is ready at {}\n", net::to_string(local));
  if (net::is_everywhere(address)) {
    fmt::print("It is open on every address of this computer, to whoever can reach it.\n");
  }
  if (const auto lan = net::is_everywhere(address) ? net::lan_address() : std::nullopt) {
    fmt::print("To meet across your network, run on every computer, this one too:\n");
    fmt::print("  tabuleiro peer {}\n", net::to_string(net::HostPort{*lan, address.port}));
  } else if (net::is_loopback(address)) {
    fmt::print("Only this computer can reach it; --lan lets in peers on your network.\n");
  }
  fmt::print("Press Ctrl-C to stop; games under way go on without it.\n");
  std::fflush(stdout);
}

Result<> run_registry(const RegistryOptions& options) {
  net::EventLoop loop;
  auto acceptor = net::Acceptor::open(loop, {options.lan ? "0.0.0.0" : options.host, options.port});
  if (!acceptor) {
    return refuse(acceptor.error());
  }
  velha_peer::Registry registry(loop, std::move(*acceptor));
  loop.on_interrupt([&] { loop.stop(); });
  announce_registry(registry.address());
  loop.run();
  return {};
}

}  // namespace

void add_registry(Command& program) {
  Command command = program.subcommand("registry", "Let Velha peers find each other by name");
  RegistryOptions& options = command.runs(run_registry);
  command.text("--host", options.host, "The address to listen on");
  command.number("--port", options.port, port_range, "The port to listen on; 0 takes a free one");
  command.flag("--lan", options.lan, "Open the registry to your network");
  command.exclude_each_other("--lan", "--host");
  command.example("tabuleiro registry --lan");
}

}  // namespace tabuleiro::app
