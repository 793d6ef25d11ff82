#pragma once

#include <optional>

#include "app/serving/options.hpp"
#include "net/address_set.hpp"
#include "net/connection.hpp"

namespace tabuleiro::app {

/// Gives nothing if the default port is taken, so that a second server can still start.
Result<std::optional<net::Acceptor>> open_velha_port(net::EventLoop& loop,
                                                     const ServeOptions& options);

velha_xml::ServerOptions velha_options(const std::optional<net::Acceptor>& velha_port,
                                       const ServeOptions& options, const net::AddressSet& exempt);

}  // namespace tabuleiro::app
