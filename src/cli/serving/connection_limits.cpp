#include "cli/serving/connection_limits.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "net/descriptors.hpp"
#include "net/ip_address.hpp"

namespace tabuleiro::cli {

ConnectionQuota::Limits connection_limits(const ServeOptions& options, const http::Router& site) {
  const std::size_t wanted = options.max_connections;
  const std::size_t room = make_room_for_connections();
  if (room < wanted) {
    spdlog::info("the limit on file descriptors allows {} connections of the {} asked for", room,
                 wanted);
  }
  const auto address_of = [&site](const std::string& peer) {
    const auto address = IpAddress::parse(peer);
    return !address || address->is_loopback() || site.trusts(peer) ? "" : address->subscriber();
  };
  return {.in_all = std::min(wanted, room),
          .per_address = static_cast<std::size_t>(options.max_connections_per_address),
          .address_of = address_of};
}

}  // namespace tabuleiro::cli
