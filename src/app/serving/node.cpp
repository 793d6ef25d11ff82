#include "app/serving/node.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include <spdlog/spdlog.h>
#include <unistd.h>

#include "app/serving/greeting.hpp"
#include "app/serving/metrics.hpp"
#include "app/serving/options.hpp"
#include "app/serving/shutdown.hpp"
#include "app/serving/velha_port.hpp"
#include "app/web_assets.hpp"
#include "club/office/admins.hpp"
#include "club/players/login_store.hpp"
#include "frontends/velha/xml/table_list.hpp"
#include "frontends/web/gate.hpp"
#include "frontends/web/site.hpp"
#include "games/all_games.hpp"
#include "net/connection_quota.hpp"
#include "net/http/perimeter.hpp"
#include "storage/nats/nats_bus.hpp"

namespace tabuleiro::app {
namespace {

/// The limits that were asked for, lowered to what the descriptors allow.
net::ConnectionQuota::Limits connection_limits(const ServeOptions& options,
                                               const http::Perimeter& perimeter) {
  const std::size_t wanted = options.max_connections;
  const std::size_t room = net::make_room_for_connections();
  if (room < wanted) {
    spdlog::info("the limit on file descriptors allows {} connections of the {} asked for", room,
                 wanted);
  }
  return {.in_all = std::min(wanted, room),
          .per_address = static_cast<std::size_t>(options.max_connections_per_address),
          .address_of = std::bind_front(&http::Perimeter::address_of_connection, perimeter)};
}

/// All that a node needs from outside, and could have been refused.
struct Footing {
  net::Listener listener;
  http::Perimeter perimeter;
  net::AddressSet exempt;
  std::optional<net::Acceptor> velha_port;
  std::unique_ptr<Bus> bus;
  club::StoreConnections store;
  std::string setup_link;
};

Result<std::vector<storage::nats::Address>> nats_servers(const ServeOptions& options) {
  if (options.nats.empty()) {
    return {};
  }
  if (options.store.database.empty()) {
    return refuse(codes::bad_request, "--nats joins nodes that share a store; add --database");
  }
  return storage::nats::parse_addresses(options.nats);
}

/// Tells `players invite` where the club is. Returns the link that makes its first admin, if it
/// needs one and a person is there to read it: a log would keep it for others. A store that cannot
/// be written can still be served.
std::string note_start(club::Store& store, const SiteUrls& urls) {
  const std::string& url = urls.network.empty() ? urls.local : urls.network;
  std::optional<std::string> setup_path;
  try {
    store.transaction(club::Access::write, [&] {
      store.logins().set_served_url(url);
      if (isatty(STDOUT_FILENO) == 1) {
        setup_path = club::renew_setup_link(store);
      }
    });
  } catch (const club::StoreError& error) {
    spdlog::warn("cannot store this address for `players invite`: {}", error.what());
    return "";
  }
  return setup_path ? url + *setup_path : "";
}

/// The store comes last, so that a mistake in the rest creates none.
Result<Footing> find_footing(net::EventLoop& loop, const ServeOptions& options) {
  auto listener = net::Listener::open(loop, {options.listening_host(), options.port});
  if (!listener) {
    return refuse(listener.error());
  }
  const auto proxies = net::AddressSet::parse(options.trusted_proxies, "--trusted-proxy");
  if (!proxies) {
    return refuse(proxies.error());
  }
  const auto exempt = net::AddressSet::parse(options.exempt, "--exempt");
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
  return open_store(options.store).map([&](club::StoreConnections store) {
    std::string setup_link = note_start(*store.writer, urls_of(*listener));
    // A copy of a club keeps its id, and is another club all the same.
    auto bus = servers->empty()
                   ? nullptr
                   : storage::nats::open_bus(*servers, store.club_id + "-" + store.place);
    return Footing{std::move(*listener),   perimeter,      *exempt,
                   std::move(*velha_port), std::move(bus), std::move(store),
                   std::move(setup_link)};
  });
}

std::string metrics_token() {
  const char* token = std::getenv("TABULEIRO_METRICS_TOKEN");
  return token == nullptr ? "" : token;
}

/// The club and its two ports, wired to one loop.
class Node {
public:
  Node(net::EventLoop& loop, const ServeOptions& options, Footing footing)
      : options_(options),
        patience_(options.client_timeout),
        urls_(urls_of(footing.listener)),
        shutdown_(loop, std::chrono::seconds(options.stop_delay)),
        club_(loop, games::all_games(), std::move(footing.store), std::move(footing.bus)),
        site_(web::make_site(club_,
                             {web_assets(), urls_.network, [this] { return shutdown_.has_begun(); },
                              games::all_dailies()},
                             gate_)),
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
    loop.every(club::Tables::sweep_interval, [this] { club_.tables.sweep(); });
    loop.every(club::Tables::tick_interval, [this] { club_.tick(); });
    shutdown_.await_signal({[this] { drain(); }, [this] { return is_drained(); }});
  }

  void announce(const std::string& setup_link) const {
    greet(urls_, velha_port_, options_, setup_link);
    spdlog::info("Tabuleiro {} is serving at {}", program_version(), urls_.local);
  }

private:
  void complete_site(http::Perimeter perimeter) {
    site_.set_perimeter(std::move(perimeter));
    velha_xml::add_routes(site_, velha_tables_, [this](const http::Handler& handler) {
      return gate_->guard({web::Who::anyone_unasked},
                          [handler](const http::Request& request, const User& /*user*/,
                                    const http::Respond& respond) { handler(request, respond); });
    });
    web::add_metrics_route(site_, metrics_token(), [this] { return metrics_.read(); });
    web::add_route_index(site_);
  }

  void welcome_velha_clients() {
    if (velha_port_) {
      velha_port_->accept(
          [this](net::Connection client) { velha_server_.welcome(std::move(client)); },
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
  club::Club club_;
  std::shared_ptr<web::Gate> gate_ = std::make_shared<web::Gate>(club_);
  http::Router site_;
  net::ConnectionQuota quota_;
  http::Server web_server_;
  std::optional<net::Acceptor> velha_port_;
  velha_xml::Server velha_server_;
  velha_xml::TableList velha_tables_;
  Metrics metrics_;
  bool velha_has_stopped_ = false;
};

}  // namespace

Result<> run_node(const ServeOptions& options) {
  net::EventLoop loop;
  return find_footing(loop, options).map([&](Footing&& footing) {
    const std::string setup_link = footing.setup_link;
    Node node(loop, options, std::move(footing));
    node.announce(setup_link);
    loop.run();
  });
}

}  // namespace tabuleiro::app
