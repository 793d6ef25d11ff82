#pragma once

#include <optional>

#include "app/serving/options.hpp"
#include "net/connection.hpp"

namespace tabuleiro::app {

struct SiteUrls {
  std::string local;
  /// Empty if no address is known at which other computers can reach the site.
  std::string network;
  /// Whether it listens on every address, those that the computer gets later included.
  bool is_everywhere = false;
};

SiteUrls urls_of(const net::Listener& listener);

/// Says on standard output where the server is. Scripts read the ports from the first two lines.
/// `setup_link` may be empty.
void greet(const SiteUrls& urls, const std::optional<net::Acceptor>& velha_port,
           const ServeOptions& options, const std::string& setup_link);

}  // namespace tabuleiro::app
