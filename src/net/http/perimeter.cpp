#include "net/http/perimeter.hpp"

#include <algorithm>
#include <array>

#include <boost/url/grammar/ci_string.hpp>

#include "base/text.hpp"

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
  return last_dot != std::string_view::npos && !net::IpAddress::parse(host) &&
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
  constexpr std::array marks{"forwarded",         "via",      "x-forwarded-for", "x-forwarded-host",
                             "x-forwarded-proto", "x-real-ip"};
  return std::ranges::any_of(marks,
                             [&](const char* name) { return request.headers.contains(name); });
}

std::string_view take_last_hop(std::string_view& hops) {
  const std::size_t comma = hops.rfind(',');
  const bool is_only = comma == std::string_view::npos;
  const std::string_view last = is_only ? hops : hops.substr(comma + 1);
  hops = hops.substr(0, is_only ? 0 : comma);
  return trim(last);
}

}  // namespace

std::string Perimeter::address_of_connection(const std::string& peer) const {
  const std::optional<net::IpAddress> address = net::IpAddress::parse(peer);
  return address && proxies_.contains(*address) ? "" : net::counted_address(peer, exempt_);
}

std::string Perimeter::address_of(const Request& request) const {
  std::optional<net::IpAddress> nearest = net::IpAddress::parse(request.peer);
  if (!nearest) {
    return request.peer;
  }
  // Each proxy appends its own peer, so whatever precedes the last untrusted hop may be forged.
  bool is_the_caller = !is_relayed(request);
  std::string_view hops = request.header("x-forwarded-for");
  while (!hops.empty() && proxies_.contains(*nearest)) {
    const std::optional<net::IpAddress> earlier =
        net::IpAddress::parse(without_port(take_last_hop(hops)));
    is_the_caller = earlier && hops.empty();
    if (!earlier) {
      break;
    }
    nearest = earlier;
  }
  return is_the_caller && exempt_.contains(*nearest) ? "" : nearest->subscriber();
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
