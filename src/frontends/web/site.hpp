#pragma once

#include "club/club.hpp"
#include "game/daily.hpp"
#include "net/http/assets.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

class Gate;

struct SiteOptions {
  /// The browser client, whose page is "index.html".
  std::span<const http::Asset> assets;
  /// How other computers reach the server; empty if they cannot.
  std::string network_url;
  std::function<bool()> is_stopping = [] { return false; };
  /// The games' daily challenges, which must outlive the site.
  std::vector<const DailyRules*> dailies;
};

/// Every route of the club's site. `club` must outlive the router's use.
http::Router make_site(club::Club& club, const SiteOptions& options);
/// Likewise behind the given gate, which the router keeps.
http::Router make_site(club::Club& club, const SiteOptions& options,
                       const std::shared_ptr<Gate>& gate);

/// `GET /healthz`, which refuses once the server is stopping, so that a balancer sends it no more.
void add_health_route(http::Router& router, std::function<bool()> is_stopping);

/// `GET /metrics`, for whoever bears `token`. If that is empty, it is for nobody.
void add_metrics_route(http::Router& router, const std::string& token,
                       std::function<std::string()> read_metrics);

/// Adds `GET /api/v1`, which lists every route that the router has when it is asked. The router
/// must not be moved afterwards.
void add_route_index(http::Router& router);

}  // namespace tabuleiro::web
