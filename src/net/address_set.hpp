#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "net/ip_address.hpp"

namespace tabuleiro::net {

/// IP addresses and networks that an operator has named. By default there are none.
class AddressSet {
public:
  /// Each of `texts` is an address or a network, such as "10.0.0.0/8". A refusal names `option`.
  static Result<AddressSet> parse(const std::vector<std::string>& texts, std::string_view option);

  bool empty() const { return networks_.empty(); }
  bool contains(const IpAddress& address) const;

private:
  struct Network {
    IpAddress first;
    int prefix_length = 0;
  };

  std::vector<Network> networks_;
};

/// The address under which limits count the other end of a connection: its IPv4 address or IPv6
/// network, or empty if it is `exempt`.
std::string counted_address(const std::string& peer, const AddressSet& exempt = {});

}  // namespace tabuleiro::net
