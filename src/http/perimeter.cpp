#include "http/perimeter.hpp"

#include <algorithm>

#include <boost/url/grammar/ci_string.hpp>
#include <fmt/core.h>

#include "core/text.hpp"

namespace tabuleiro::http {
namespace {

using boost::urls::grammar::ci_is_equal;

/// Of "host", "host:port", "[v6]", "[v6]:port" or a bare IPv6 address.
std::string_view without_port(std::string_view authority) {
  if (authority.starts_with('[')) {
    return authority.substr(1, authority.find(']') - 1);
  }
  const bool has_port = std::ranges::count(authority, ':') == 1;
  return has_port ? authority.substr(0, authority.find(':')) : authority;
}

/// Whether the public DNS could give the name to a stranger.
bool is_public_name(std::string_view host) {
  const std::size_t last_dot = host.rfind('.');
  return last_dot != std::string_view::npos && !IpAddress::parse(host) &&
         !ci_is_equal(host.substr(last_dot + 1), std::string_view("localhost"));
}

/// Browsers name the page behind every change and WebSocket; other programs send no Origin.
bool comes_from_another_site(const Request& request) {
  if (!request.headers.contains("origin")) {
    return false;
  }
  // Compared as text, because Boost.URL 1.81 reads "http://a:80.evil.test" as host a, port 80.
  const std::string origin(request.header("origin"));
  const std::string host(request.header("host"));
  return !ci_is_equal(origin, "https://" + host) &&
         (request.is_secure() || !ci_is_equal(origin, "http://" + host));
}

bool is_relayed(const Request& request) {
  return request.headers.contains("x-forwarded-for") || request.headers.contains("forwarded") ||
         request.headers.contains("x-real-ip");
}

std::string_view take_last_hop(std::string_view& hops) {
  const std::size_t comma = hops.rfind(',');
  const bool is_only = comma == std::string_view::npos;
  const std::string_view last = is_only ? hops : hops.substr(comma + 1);
  hops = hops.substr(0, is_only ? 0 : comma);
  return trim(last);
}

}  // namespace

Result<Perimeter> Perimeter::behind(const std::vector<std::string>& proxies, Reach reach) {
  Perimeter perimeter(reach);
  for (const std::string& proxy : proxies) {
    const std::optional<Network> network = parse_network(proxy);
    if (!network) {
      return refuse(codes::bad_request,
                    fmt::format("a trusted proxy is an IP address or a network such as 10.0.0.0/8, "
                                "not \"{}\"",
                                proxy));
    }
    perimeter.proxies_.push_back(*network);
  }
  return perimeter;
}

std::optional<Perimeter::Network> Perimeter::parse_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<IpAddress> address = IpAddress::parse(text.substr(0, slash));
  const int width = text.find(':') == std::string_view::npos ? 32 : IpAddress::bits;
  const std::optional<int> fixed =
      slash == std::string_view::npos ? width : parse_natural(text.substr(slash + 1));
  if (!address || !fixed || *fixed > width) {
    return std::nullopt;
  }
  const int length = IpAddress::bits - width + *fixed;
  return Network{address->prefix(length), length};
}

bool Perimeter::trusts(std::string_view peer) const {
  const std::optional<IpAddress> address = IpAddress::parse(peer);
  return address && trusts(*address);
}

bool Perimeter::trusts(const IpAddress& address) const {
  return std::ranges::any_of(proxies_, [&](const Network& network) {
    return address.prefix(network.prefix_length) == network.first;
  });
}

std::string Perimeter::address_of(const Request& request) const {
  std::optional<IpAddress> nearest = IpAddress::parse(request.peer);
  if (!nearest) {
    return request.peer;
  }
  // Each proxy appends its own peer, so whatever precedes the last untrusted hop may be forged.
  bool is_the_caller = !is_relayed(request);
  std::string_view hops = request.header("x-forwarded-for");
  while (!hops.empty() && trusts(*nearest)) {
    const std::optional<IpAddress> earlier = IpAddress::parse(without_port(take_last_hop(hops)));
    is_the_caller = earlier.has_value();
    if (!earlier) {
      break;
    }
    nearest = earlier;
  }
  return is_the_caller && nearest->is_loopback() ? "" : nearest->subscriber();
}

Result<> Perimeter::check(const Request& request) const {
  if (reach_ == Reach::loopback && proxies_.empty() &&
      is_public_name(without_port(request.header("host")))) {
    return refuse(bad_host,
                  "this server answers only to localhost and to IP addresses; behind a proxy, "
                  "start it with --trusted-proxy");
  }
  const bool only_reads =
      (request.method == "GET" || request.method == "HEAD") && !request.is_websocket;
  if (!only_reads && comes_from_another_site(request)) {
    return refuse(bad_origin, "the Origin header names another site than the Host header");
  }
  return {};
}

}  // namespace tabuleiro::http
