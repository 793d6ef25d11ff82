#include "app/serving/greeting.hpp"

#include <cstdio>

#include <fmt/format.h>

#include "app/print.hpp"
#include "frontends/web/invite.hpp"
#include "net/lan_address.hpp"
#include "net/listener.hpp"

namespace tabuleiro::app {
namespace {

/// The address to give to clients. Loopback would hide that a port is open to the network.
net::HostPort reachable(net::HostPort address) {
  if (is_everywhere(address)) {
    address.host = net::lan_address().value_or(address.host);
  }
  return address;
}

}  // namespace

SiteUrls urls_of(const net::Listener& listener) {
  const auto address = listener.endpoint().address();
  const auto url = [&](const std::string& host) {
    return fmt::format("http://{}:{}", host, listener.endpoint().port());
  };
  if (address.is_unspecified()) {
    const auto lan = net::lan_address();
    return {url("127.0.0.1"), lan ? url(*lan) : "", true};
  }
  const std::string own =
      url(address.is_v6() ? "[" + address.to_string() + "]" : address.to_string());
  return {own, address.is_loopback() ? "" : own};
}

void greet(const SiteUrls& urls, const std::optional<net::Acceptor>& velha_port,
           const ServeOptions& options, const std::string& setup_link) {
  fmt::print("Tabuleiro is ready at {}\n", urls.local);
  if (velha_port) {
    fmt::print("Velha XML clients connect to {}\n", net::to_string(reachable(velha_port->local())));
  }
  if (urls.is_everywhere) {
    fmt::print("{} open on every address of this computer, to whoever can reach it.\n",
               velha_port ? "Both ports are" : "The port is");
  }
  if (!urls.network.empty()) {
    fmt::print("On your network it is at {}\n{}", urls.network,
               web::draw_for_terminal(web::encode_qr(urls.network), wants_colour()));
  } else if (urls.is_everywhere) {
    fmt::print(
        "No network address was found for invites; connect this computer and start again.\n");
  } else {
    fmt::print("Only this computer can open it; --lan lets in friends on your network.\n");
  }
  if (!setup_link.empty()) {
    fmt::print("The club has no admin. Whoever opens this link first becomes one:\n  {}\n",
               setup_link);
  }
  fmt::print("Games are saved in {}. Press Ctrl-C to stop.\n", describe_store(options.store));
  std::fflush(stdout);
}

}  // namespace tabuleiro::app
