#pragma once

#include <vector>

#include "http/message.hpp"
#include "net/ip_address.hpp"

namespace tabuleiro::http {

inline constexpr Code bad_host{"bad_host", Fault::forbidden};
inline constexpr Code bad_origin{"bad_origin", Fault::forbidden};

/// Knows where requests come from, and turns away those that another site made a browser send.
class Perimeter {
public:
  enum class Reach { network, loopback };

  /// `reach` is where the server listens. It trusts no proxy.
  explicit Perimeter(Reach reach = Reach::network) : reach_(reach) {}

  /// Each of `proxies` is an address or a network, such as "10.0.0.0/8", whose X-Forwarded-For is
  /// believed.
  static Result<Perimeter> behind(const std::vector<std::string>& proxies, Reach reach);

  bool trusts(std::string_view peer) const;

  /// See `Request::address`.
  std::string address_of(const Request& request) const;

  /// Refuses a change or a WebSocket that another site's page asks for. On loopback and with no
  /// proxy, also refuses a Host that another site could own and point at this computer.
  Result<> check(const Request& request) const;

private:
  struct Network {
    IpAddress first;
    int prefix_length = 0;
  };

  static std::optional<Network> parse_network(std::string_view text);
  bool trusts(const IpAddress& address) const;

  Reach reach_;
  std::vector<Network> proxies_;
};

}  // namespace tabuleiro::http
