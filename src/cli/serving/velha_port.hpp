#pragma once

#include <optional>

#include "cli/serving/options.hpp"
#include "net/address_set.hpp"
#include "net/connection.hpp"

namespace tabuleiro::cli {

/// Gives nothing if the default port is taken, so that a second server can still start.
Result<std::optional<Acceptor>> open_velha_port(EventLoop& loop, const ServeOptions& options);

velha_xml::ServerOptions velha_options(const std::optional<Acceptor>& velha_port,
                                       const ServeOptions& options, const AddressSet& exempt);

}  // namespace tabuleiro::cli
