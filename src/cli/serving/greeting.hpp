#pragma once

#include <optional>

#include "cli/serving/options.hpp"
#include "net/connection.hpp"

namespace tabuleiro::cli {

struct SiteUrls {
  std::string local;
  /// Empty if other computers cannot reach the site.
  std::string network;
};

SiteUrls urls_of(const Listener& listener);

/// Says on standard output where the server is. Scripts read the ports from the first two lines.
void greet(const SiteUrls& urls, const std::optional<Acceptor>& velha_port,
           const ServeOptions& options);

}  // namespace tabuleiro::cli
