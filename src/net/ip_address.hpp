#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tabuleiro::net {

/// An IPv6 address, or an IPv4 one mapped into IPv6.
class IpAddress {
public:
  static constexpr int bits = 128;

  /// Nothing for any text but an address. A zone, as in "fe80::1%eth0", is ignored.
  static std::optional<IpAddress> parse(std::string_view text);

  bool is_v4() const;
  /// With all but its first `length` bits cleared.
  IpAddress prefix(int length) const;
  /// The same for all addresses of one subscriber: an IPv4 address, or an IPv6 network of 64 bits.
  std::string subscriber() const;

  bool operator==(const IpAddress&) const = default;

private:
  std::array<std::uint8_t, bits / 8> bytes_{};
};

}  // namespace tabuleiro::net
