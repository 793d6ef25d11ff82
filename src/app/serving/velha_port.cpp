#include "app/serving/velha_port.hpp"

#include <cstdio>

#include <boost/asio/ip/host_name.hpp>
#include <fmt/format.h>

namespace tabuleiro::app {
namespace {

/// Only one program at a time listens on an address of this computer.
std::string server_name(const net::Acceptor& acceptor) {
  return boost::asio::ip::host_name() + " " + net::to_string(acceptor.local());
}

}  // namespace

Result<std::optional<net::Acceptor>> open_velha_port(net::EventLoop& loop,
                                                     const ServeOptions& options) {
  const bool chosen = options.velha_port != unchosen_port;
  const int port = chosen ? options.velha_port : velha_xml::default_port;
  auto acceptor = net::Acceptor::open(loop, {options.listening_host(), port, "--velha-port"});
  if (acceptor) {
    return std::optional(std::move(*acceptor));
  }
  if (chosen) {
    return refuse(acceptor.error());
  }
  fmt::print(stderr, "tabuleiro: going on without the Velha XML server: {}\n",
             acceptor.error().message);
  return std::nullopt;
}

velha_xml::ServerOptions velha_options(const std::optional<net::Acceptor>& velha_port,
                                       const ServeOptions& options, const net::AddressSet& exempt) {
  velha_xml::ServerOptions chosen{.name = velha_port ? server_name(*velha_port) : "",
                                  .single_table = options.velha_single_table,
                                  .silence_limit = std::chrono::seconds(options.velha_silence),
                                  .exempt = exempt};
  if (options.velha_log) {
    chosen.log = [](const std::string& line) { std::fputs((line + '\n').c_str(), stderr); };
  }
  return chosen;
}

}  // namespace tabuleiro::app
