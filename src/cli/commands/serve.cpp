#include "cli/command.hpp"
#include "cli/data_folder.hpp"
#include "cli/games.hpp"
#include "cli/serving/greeting.hpp"
#include "cli/serving/options.hpp"
#include "cli/serving/velha_port.hpp"
#include "cli/web_assets.hpp"
#include "http/server.hpp"
#include "velha_xml/routes.hpp"
#include "web_api/route_index.hpp"
#include "web_api/site.hpp"

namespace tabuleiro::cli {
namespace {

/// A store that has stopped answering must not keep the program from ending.
constexpr std::chrono::seconds longest_shutdown{3};

Result<> run_serve(const ServeOptions& options) {
  EventLoop loop;
  const auto listener = Listener::open(loop, {options.listening_host(), options.port});
  if (!listener) {
    return refuse(listener.error());
  }
  using enum http::Perimeter::Reach;
  const auto perimeter = http::Perimeter::behind(
      options.trusted_proxies, listener->endpoint().address().is_loopback() ? loopback : network);
  if (!perimeter) {
    return refuse(perimeter.error());
  }
  const auto velha_port = open_velha_port(loop, options);
  if (!velha_port) {
    return refuse(velha_port.error());
  }
  auto store = open_store(options.store);
  if (!store) {
    return refuse(store.error());
  }

  Club club(loop, all_games(), std::move(*store));
  if (options.no_chat) {
    club.tables.forbid_chat();
  }
  const SiteUrls urls = urls_of(*listener);
  http::Router site = web_api::make_site(club, {web_assets(), urls.network});
  site.set_perimeter(*perimeter);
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
  greet(urls, *velha_port, options);
  loop.run();
  return {};
}

}  // namespace

void add_serve(Command& program) {
  Command command = program.subcommand("serve", "Run the club for browsers and bots");
  add_serve_options(command, command.runs(run_serve));
  command.example("tabuleiro serve --lan");
}

}  // namespace tabuleiro::cli
