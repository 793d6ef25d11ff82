#include "net/ip_address.hpp"

#include <algorithm>

#include <arpa/inet.h>

namespace tabuleiro::net {
namespace {

constexpr std::array<std::uint8_t, 12> v4_mapping{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

}  // namespace

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  const std::string bare(text.substr(0, text.find('%')));
  IpAddress address;
  if (inet_pton(AF_INET, bare.c_str(), &address.bytes_[v4_mapping.size()]) == 1) {
    std::ranges::copy(v4_mapping, address.bytes_.begin());
  } else if (inet_pton(AF_INET6, bare.c_str(), address.bytes_.data()) != 1) {
    return std::nullopt;
  }
  return address;
}

bool IpAddress::is_v4() const {
  return std::equal(v4_mapping.begin(), v4_mapping.end(), bytes_.begin());
}

IpAddress IpAddress::prefix(int length) const {
  IpAddress network = *this;
  for (std::uint8_t& byte : network.bytes_) {
    byte &= static_cast<std::uint8_t>(0xFF00 >> std::clamp(length, 0, 8));
    length -= 8;
  }
  return network;
}

std::string IpAddress::subscriber() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (is_v4()) {
    return inet_ntop(AF_INET, &bytes_[v4_mapping.size()], text.data(), text.size());
  }
  const IpAddress network = prefix(64);
  return std::string(inet_ntop(AF_INET6, network.bytes_.data(), text.data(), text.size())) + "/64";
}

}  // namespace tabuleiro::net
