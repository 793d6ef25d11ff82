#include "net/host_port.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "base/text.hpp"

namespace tabuleiro::net {
namespace {

constexpr std::size_t longest_host = 253;
constexpr int highest_port = 65535;

bool is_host(std::string_view text, std::string_view punctuation) {
  return !text.empty() && text.size() <= longest_host && std::ranges::all_of(text, [&](char each) {
    return std::isalnum(static_cast<unsigned char>(each)) != 0 ||
           punctuation.find(each) != std::string_view::npos;
  });
}

}  // namespace

Result<HostPort> parse_host_port(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || text.ends_with(']')) {
    return refuse(codes::bad_request, "the address has no port; write it as HOST:PORT");
  }
  const auto port = parse_natural(text.substr(colon + 1));
  if (!port || *port < 1 || *port > highest_port) {
    return refuse(codes::bad_request, "the port in HOST:PORT must be a number from 1 to 65535");
  }
  std::string_view host = text.substr(0, colon);
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (bracketed) {
    host = host.substr(1, host.size() - 2);
  }
  if (!is_host(host, bracketed ? ".-_:%" : ".-_")) {
    return refuse(codes::bad_request,
                  "the host in HOST:PORT must be a name, an IPv4 address or an [IPv6] address");
  }
  return HostPort{std::string(host), *port};
}

std::string to_string(const HostPort& address) {
  if (address.host.find(':') != std::string::npos) {
    return fmt::format("[{}]:{}", address.host, address.port);
  }
  return fmt::format("{}:{}", address.host, address.port);
}

}  // namespace tabuleiro::net
