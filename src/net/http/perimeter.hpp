#pragma once

#include <utility>

#include "net/address_set.hpp"
#include "net/http/message.hpp"

namespace tabuleiro::http {

inline constexpr Code bad_host{"bad_host", Fault::forbidden};
inline constexpr Code bad_origin{"bad_origin", Fault::forbidden};

/// Knows where requests come from, and turns away those that another site made a browser send.
class Perimeter {
public:
  enum class Reach { network, loopback };

  /// `reach` is where the server listens. The X-Forwarded-For of `proxies` is believed, and no
  /// rate binds a caller who is `exempt`.
  explicit Perimeter(Reach reach = Reach::network, net::AddressSet proxies = {},
                     net::AddressSet exempt = {})
      : reach_(reach), proxies_(std::move(proxies)), exempt_(std::move(exempt)) {}

  /// The address under which connections from `peer` are counted. Empty if it is exempt, or is a
  /// trusted proxy, which speaks for many.
  std::string address_of_connection(const std::string& peer) const;

  /// See `Request::address`.
  std::string address_of(const Request& request) const;

  /// Refuses a change or a WebSocket that another site's page asks for. On loopback and with no
  /// proxy, also refuses a Host that another site could own and point at this computer.
  Result<> check(const Request& request) const;

private:
  Reach reach_;
  net::AddressSet proxies_;
  net::AddressSet exempt_;
};

}  // namespace tabuleiro::http
