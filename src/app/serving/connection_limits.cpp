#include "app/serving/connection_limits.hpp"

#include <algorithm>
#include <functional>

#include <spdlog/spdlog.h>

#include "net/descriptors.hpp"

namespace tabuleiro::app {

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

}  // namespace tabuleiro::app
