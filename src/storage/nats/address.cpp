#include "storage/nats/address.hpp"

#include <algorithm>
#include <optional>

#include <boost/url/parse.hpp>
#include <fmt/format.h>

#include "base/text.hpp"

namespace tabuleiro::storage::nats {
namespace {

constexpr int usual_port = 4222;

std::optional<Address> parse_address(std::string_view text) {
  const auto url = boost::urls::parse_absolute_uri(text);
  if (!url || (url->scheme() != "nats" && url->scheme() != "tls")) {
    return std::nullopt;
  }
  const int port = url->has_port() ? url->port_number() : usual_port;
  const bool has_path = url->encoded_path().size() > 1;
  if (url->encoded_host().empty() || port == 0 || has_path || url->has_query()) {
    return std::nullopt;
  }
  const std::string scheme(url->scheme());
  return Address{fmt::format("{}://{}:{}", scheme, url->host(), port), url->user(),
                 url->password()};
}

}  // namespace

Result<std::vector<Address>> parse_addresses(std::string_view urls) {
  std::vector<Address> addresses;
  for (std::size_t start = 0; start <= urls.size();) {
    const std::size_t end = std::min(urls.find(',', start), urls.size());
    const auto address = parse_address(trim(urls.substr(start, end - start)));
    if (!address) {
      return refuse(codes::bad_request,
                    "--nats takes nats://[USER:PASSWORD@]HOST[:PORT], or the same with tls://; "
                    "percent-encode any of / ? # @ , % in the password");
    }
    addresses.push_back(*address);
    start = end + 1;
  }
  return addresses;
}

}  // namespace tabuleiro::storage::nats
