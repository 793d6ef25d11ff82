#include "cli/serving/node.hpp"

#include <cstdlib>

#include <spdlog/spdlog.h>

#include "cli/games.hpp"
#include "cli/serving/connection_limits.hpp"
#include "cli/serving/greeting.hpp"
#include "cli/serving/metrics.hpp"
#include "cli/serving/shutdown.hpp"
#include "cli/serving/velha_port.hpp"
#include "cli/web_assets.hpp"
#include "club/login_store.hpp"
#include "nats/nats_bus.hpp"
#include "velha_xml/routes.hpp"
#include "web_api/operator_routes.hpp"
#include "web_api/route_index.hpp"
#include "web_api/site.hpp"

namespace tabuleiro::cli {
namespace {

/// All that a node needs from outside, and could have been refused.
struct Footing {
  Listener listener;
  http::Perimeter perimeter;
  AddressSet exempt;
  std::optional<Acceptor> velha_port;
  std::unique_ptr<Bus> bus;
  StoreConnections store;
};

Result<std::vector<nats::Address>> nats_servers(const ServeOptions& options) {
  if (options.nats.empty()) {
    return {};
  }
  if (options.store.database.empty()) {
    return refuse(codes::bad_request, "--nats joins nodes that share a store; add --database");
  }
  return nats::parse_addresses(options.nats);
}

/// Tells `players invite` where the club is. A store that cannot be written can still be served.
void note_served_url(Store& store, const SiteUrls& urls) {
  const std::string& url = urls.network.empty() ? urls.local : urls.network;
  try {
    store.transaction(Access::write, [&] { store.logins().set_served_url(url); });
  } catch (const StoreError& error) {
    spdlog::warn("cannot store this address for `players invite`: {}", error.what());
  }
}

/// The store comes last, so that a mistake in the rest creates none.
Result<Footing> find_footing(EventLoop& loop, const ServeOptions& options) {
  auto listener = Listener::open(loop, {options.listening_host(), options.port});
  if (!listener) {
    return refuse(listener.error());
  }
  const auto proxies = AddressSet::parse(options.trusted_proxies, "--trusted-proxy");
  if (!proxies) {
    return refuse(proxies.error());
  }
  const auto exempt = AddressSet::parse(options.exempt, "--exempt");
  if (!exempt) {
    return refuse(exempt.error());
  }
  using enum http::Perimeter::Reach;
  const http::Perimeter perimeter(listener->endpoint().address().is_loopback() ? loopback : network,
                                  *proxies, *exempt);
  auto velha_port = open_velha_port(loop, options);
  if (!velha_port) {
    return refuse(velha_port.error());
  }
  const auto servers = nats_servers(options);
  if (!servers) {
    return refuse(servers.error());
  }
  return open_store(options.store).map([&](StoreConnections store) {
    note_served_url(*store.writer, urls_of(*listener));
    // A copy of a club keeps its id, and is another club all the same.
    auto bus =
        servers->empty() ? nullptr : nats::open_bus(*servers, store.club_id + "-" + store.place);
    return Footing{std::move(*listener),   perimeter,      *exempt,
                   std::move(*velha_port), std::move(bus), std::move(store)};
  });
}

std::string metrics_token() {
  const char* token = std::getenv("TABULEIRO_METRICS_TOKEN");
  return token == nullptr ? "" : token;
}

/// The club and its two ports, wired to one loop.
class Node {
public:
  Node(EventLoop& loop, const ServeOptions& options, Footing footing)
      : options_(options),
        patience_(options.client_timeout),
        urls_(urls_of(footing.listener)),
        shutdown_(loop, std::chrono::seconds(options.stop_delay)),
        club_(loop, all_games(), std::move(footing.store), std::move(footing.bus)),
        site_(web_api::make_site(
            club_, {web_assets(), urls_.network, [this] { return shutdown_.has_begun(); }})),
        quota_(connection_limits(options, footing.perimeter)),
        web_server_(footing.listener, site_, {patience_, &quota_}),
        velha_port_(std::move(footing.velha_port)),
        velha_server_(loop, club_, velha_options(velha_port_, options, footing.exempt)),
        velha_tables_(loop, club_.services.peers, velha_server_),
        metrics_(loop, club_, web_server_, quota_) {
    if (options.no_chat) {
      club_.tables.forbid_chat();
    }
    complete_site(std::move(footing.perimeter));
    welcome_velha_clients();
    loop.every(Tables::sweep_interval, [this] { club_.tables.sweep(); });
    loop.every(Tables::tick_interval, [this] { club_.tick(); });
    shutdown_.await_signal({[this] { drain(); }, [this] { return is_drained(); }});
  }

  void announce() const {
    greet(urls_, velha_port_, options_);
    spdlog::info("Tabuleiro {} is serving at {}", program_version(), urls_.local);
  }

private:
  void complete_site(http::Perimeter perimeter) {
    site_.set_perimeter(std::move(perimeter));
    velha_xml::add_routes(site_, velha_tables_);
    web_api::add_metrics_route(site_, metrics_token(), [this] { return metrics_.read(); });
    web_api::add_route_index(site_);
  }

  void welcome_velha_clients() {
    if (velha_port_) {
      velha_port_->accept([this](Connection client) { velha_server_.welcome(std::move(client)); },
                          {.quota = &quota_, .patience = patience_});
    }
  }

  void drain() {
    velha_port_.reset();
    web_server_.drain();
    club_.long_polls.stop_waiting();
    velha_server_.stop([this] { velha_has_stopped_ = true; });
  }

  bool is_drained() const { return velha_has_stopped_ && quota_.open() == 0; }

  const ServeOptions& options_;
  std::chrono::seconds patience_;
  SiteUrls urls_;
  Shutdown shutdown_;
  Club club_;
  http::Router site_;
  ConnectionQuota quota_;
  http::Server web_server_;
  std::optional<Acceptor> velha_port_;
  velha_xml::Server velha_server_;
  velha_xml::TableList velha_tables_;
  Metrics metrics_;
  bool velha_has_stopped_ = false;
};

}  // namespace

Result<> run_node(const ServeOptions& options) {
  EventLoop loop;
  return find_footing(loop, options).map([&](Footing&& footing) {
    Node node(loop, options, std::move(footing));
    node.announce();
    loop.run();
  });
}

}  // namespace tabuleiro::cli
