#include "net/lan_address.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace tabuleiro::net {
namespace {

bool is_usable(const ifaddrs& interface) {
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & IFF_RUNNING) != 0 && (interface.ifa_flags & IFF_LOOPBACK) == 0;
}

/// Tunnels and the bridges of containers and virtual machines do not lead to the room's phones.
bool is_virtual(const ifaddrs& interface) {
  constexpr std::array prefixes{"docker", "br-", "virbr", "vboxnet", "vmnet", "lxc", "lxd"};
  const std::string_view name = interface.ifa_name;
  return (interface.ifa_flags & IFF_POINTOPOINT) != 0 ||
         std::ranges::any_of(prefixes, [&](const char* each) { return name.starts_with(each); });
}

}  // namespace

std::optional<std::string> lan_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return std::nullopt;
  }
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, &freeifaddrs);
  const ifaddrs* best = nullptr;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (is_usable(*each) && (best == nullptr || (is_virtual(*best) && !is_virtual(*each)))) {
      best = each;
    }
  }
  if (best == nullptr) {
    return std::nullopt;
  }
  std::array<char, INET_ADDRSTRLEN> text{};
  const in_addr& address = reinterpret_cast<const sockaddr_in*>(best->ifa_addr)->sin_addr;
  return inet_ntop(AF_INET, &address, text.data(), text.size());
}

}  // namespace tabuleiro::net
