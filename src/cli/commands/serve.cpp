#include <boost/asio/ip/host_name.hpp>
#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/data_folder.hpp"
#include "cli/games.hpp"
#include "cli/terminal.hpp"
#include "cli/web_assets.hpp"
#include "http/server.hpp"
#include "net/lan_address.hpp"
#include "velha_xml/routes.hpp"
#include "web_api/qr_code.hpp"
#include "web_api/route_index.hpp"
#include "web_api/site.hpp"

namespace tabuleiro::cli {
namespace {

struct ServeOptions {
  std::string host = "127.0.0.1";
  int port = 8080;
  bool lan = false;
  bool no_chat = false;
  std::string data;
  int velha_port = velha_xml::default_port;
  bool velha_single_table = false;
  int velha_silence = velha_xml::default_silence_limit.count();
  bool velha_log = false;

  std::string listening_host() const { return lan ? "0.0.0.0" : host; }
};

/// Stands for a port that the user did not choose.
constexpr int unchosen_port = -1;
constexpr Range silence_range{1, 7 * 24 * 60 * 60};
/// A store that has stopped answering must not keep the program from ending.
constexpr std::chrono::seconds longest_shutdown{3};

struct SiteUrls {
  std::string local;
  /// Empty if other computers cannot reach the site.
  std::string network;
};

SiteUrls urls_of(const Listener& listener) {
  const auto address = listener.endpoint().address();
  const auto url = [&](const std::string& host) {
    return fmt::format("http://{}:{}", host, listener.endpoint().port());
  };
  if (address.is_unspecified()) {
    const auto lan = lan_address();
    return {url("127.0.0.1"), lan ? url(*lan) : ""};
  }
  const std::string own =
      url(address.is_v6() ? "[" + address.to_string() + "]" : address.to_string());
  return {own, address.is_loopback() ? "" : own};
}

/// An address that a client can dial, for one that may mean "all of them".
HostPort reachable(HostPort address) {
  if (address.host == "0.0.0.0" || address.host == "::") {
    address.host = lan_address().value_or("127.0.0.1");
  }
  return address;
}

/// Gives nothing if the default port is taken, so that a second server can still start.
Result<std::optional<Acceptor>> open_velha_port(EventLoop& loop, const ServeOptions& options) {
  const bool chosen = options.velha_port != unchosen_port;
  const int port = chosen ? options.velha_port : velha_xml::default_port;
  auto acceptor = Acceptor::open(loop, {options.listening_host(), port, "--velha-port"});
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

/// Only one program at a time listens on an address of this computer.
std::string server_name(const Acceptor& acceptor) {
  return boost::asio::ip::host_name() + " " + to_string(acceptor.local());
}

velha_xml::ServerOptions velha_options(const std::optional<Acceptor>& velha_port,
                                       const ServeOptions& options) {
  velha_xml::ServerOptions chosen{.name = velha_port ? server_name(*velha_port) : "",
                                  .single_table = options.velha_single_table,
                                  .silence_limit = std::chrono::seconds(options.velha_silence)};
  if (options.velha_log) {
    chosen.log = [](const std::string& line) { std::fputs((line + '\n').c_str(), stderr); };
  }
  return chosen;
}

void announce(const SiteUrls& urls, const std::optional<Acceptor>& velha_port,
              const ServeOptions& options) {
  fmt::print("Tabuleiro is ready at {}\n", urls.local);
  if (velha_port) {
    fmt::print("Velha XML clients connect to {}\n", to_string(reachable(velha_port->local())));
  }
  if (!urls.network.empty()) {
    fmt::print("On your network it is at {}\n{}", urls.network,
               web_api::draw_for_terminal(web_api::encode_qr(urls.network), wants_colour()));
  } else if (options.lan) {
    fmt::print("This computer has no network address yet; connect it and start again.\n");
  } else {
    fmt::print("Only this computer can open it; --lan lets in friends on your network.\n");
  }
  fmt::print("Games are saved in {}. Press Ctrl-C to stop.\n", options.data);
  std::fflush(stdout);
}

Result<> run_serve(const ServeOptions& options) {
  EventLoop loop;
  const auto listener = Listener::open(loop, {options.listening_host(), options.port});
  if (!listener) {
    return refuse(listener.error());
  }
  const auto velha_port = open_velha_port(loop, options);
  if (!velha_port) {
    return refuse(velha_port.error());
  }
  auto store = open_data_folder(options.data);
  if (!store) {
    return refuse(store.error());
  }

  Club club(loop, all_games(), std::move(*store));
  if (options.no_chat) {
    club.tables.forbid_chat();
  }
  const SiteUrls urls = urls_of(*listener);
  http::Router site = web_api::make_site(club, {web_assets(), urls.network});
  velha_xml::Server velha_server(loop, club, velha_options(*velha_port, options));
  velha_xml::add_routes(site, velha_server);
  if (*velha_port) {
    (*velha_port)->accept([&](Connection client) { velha_server.welcome(std::move(client)); });
  }
  web_api::add_route_index(site);
  http::serve(*listener, site);
  loop.every(Tables::sweep_interval, [&] { club.tables.sweep(); });
  loop.every(Tables::tick_interval, [&] { club.tick(); });
  loop.on_interrupt([&] {
    velha_server.stop([&] { loop.stop(); });
    loop.every(longest_shutdown, [&] { loop.stop(); });
  });
  announce(urls, *velha_port, options);
  loop.run();
  return {};
}

}  // namespace

void add_serve(Command& program) {
  Command command = program.subcommand("serve", "Run the club for browsers and bots");
  ServeOptions& options = command.runs(run_serve);
  command.text("--host", options.host, "The address to listen on");
  command.number("--port", options.port, port_range, "The port to listen on; 0 takes a free one");
  command.flag("--lan", options.lan, "Open the club to your network, and print its QR code");
  command.exclude_each_other("--lan", "--host");
  command.flag("--no-chat", options.no_chat, "Turn the chat off at every table");
  add_data_option(command, options.data);
  command.number("--velha-port", options.velha_port, port_range,
                 "The port for Velha XML clients; 0 takes a free one");
  // The help has recorded the default by now.
  options.velha_port = unchosen_port;
  command.flag("--velha-single-table", options.velha_single_table,
               "Drop a third XML client instead of opening another table");
  command.number("--velha-silence", options.velha_silence, silence_range,
                 "Seconds for which the player on turn at an XML table may be silent");
  command.flag("--velha-log", options.velha_log,
               "Show each XML message on standard error, and why any was refused");
  command.example("tabuleiro serve --lan");
}

}  // namespace tabuleiro::cli
