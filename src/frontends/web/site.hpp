#pragma once

#include "club/club.hpp"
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
};

/// Every route of the club's site. `club` must outlive the router's use.
http::Router make_site(club::Club& club, const SiteOptions& options);
/// Likewise behind the given gate, which the router keeps.
http::Router make_site(club::Club& club, const SiteOptions& options,
                       const std::shared_ptr<Gate>& gate);

}  // namespace tabuleiro::web
