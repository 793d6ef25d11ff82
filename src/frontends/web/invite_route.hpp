#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// The address at which to tell others to reach this site.
struct SharedSite {
  std::string url;
  /// Whether it opens only on the server's own computer.
  bool local_only = false;
};

/// `network_url`, such as "http://192.168.0.7:8080", is how other computers reach the server, or
/// empty if they cannot. Invites use it when the host's own browser came through loopback.
/// Throws `http::Refused` for a bad Host header.
SharedSite site_to_share(const http::Request& request, const std::string& network_url);

/// The link to `path`, with its QR code.
boost::json::object invite_json(const SharedSite& site, const std::string& path);

void add_invite_route(http::Router& router, Gate& gate, club::Club& club,
                      const std::string& network_url);

}  // namespace tabuleiro::web
