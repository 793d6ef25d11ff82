#include "net/address_set.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "base/text.hpp"

namespace tabuleiro::net {

Result<AddressSet> AddressSet::parse(const std::vector<std::string>& texts,
                                     std::string_view option) {
  AddressSet set;
  for (const std::string_view text : texts) {
    const std::size_t slash = text.find('/');
    const std::optional<IpAddress> address = IpAddress::parse(text.substr(0, slash));
    const int width = text.find(':') == std::string_view::npos ? 32 : IpAddress::bits;
    const std::optional<int> fixed =
        slash == std::string_view::npos ? width : parse_natural(text.substr(slash + 1));
    if (!address || !fixed || *fixed > width) {
      return refuse(codes::bad_request,
                    fmt::format("{} takes an IP address or a network such as 10.0.0.0/8, "
                                "not \"{}\"",
                                option, text));
    }
    const int length = IpAddress::bits - width + *fixed;
    set.networks_.push_back({address->prefix(length), length});
  }
  return set;
}

bool AddressSet::contains(const IpAddress& address) const {
  return std::ranges::any_of(networks_, [&](const Network& network) {
    return address.prefix(network.prefix_length) == network.first;
  });
}

std::string counted_address(const std::string& peer, const AddressSet& exempt) {
  const std::optional<IpAddress> address = IpAddress::parse(peer);
  if (!address) {
    return peer;
  }
  return exempt.contains(*address) ? "" : address->subscriber();
}

}  // namespace tabuleiro::net
