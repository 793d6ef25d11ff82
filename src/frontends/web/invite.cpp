#include "frontends/web/invite.hpp"

#include <array>

#include <boost/json/value.hpp>
#include <boost/url/authority_view.hpp>
#include <qrcodegen/qrcodegen.hpp>

namespace tabuleiro::web {
namespace {

/// Whether `site` means a different computer to each who opens it.
bool is_own_computer(const boost::urls::authority_view& site) {
  switch (site.host_type()) {
    case boost::urls::host_type::ipv4:
      return site.host_ipv4_address().is_loopback() || site.host_ipv4_address().is_unspecified();
    case boost::urls::host_type::ipv6:
      return site.host_ipv6_address().is_loopback() || site.host_ipv6_address().is_unspecified();
    default:
      return site.host() == "localhost" || site.host().ends_with(".localhost");
  }
}

}  // namespace

SharedSite site_to_share(const http::Request& request, const std::string& network_url) {
  constexpr std::size_t longest_host = 260;
  const std::string host(request.header("host"));
  const auto site = boost::urls::parse_authority(host);
  if (!site || host.empty() || host.size() > longest_host) {
    throw http::Refused(codes::bad_request, "the Host header is missing or invalid");
  }
  const bool own_computer = is_own_computer(*site);
  const bool local_only = own_computer && network_url.empty();
  const std::string as_reached = (request.is_secure() ? "https://" : "http://") + host;
  return {own_computer && !local_only ? network_url : as_reached, local_only};
}

boost::json::object invite_json(const SharedSite& site, const std::string& path) {
  const std::string url = site.url + path;
  const QrCode code = encode_qr(url);
  return {{"url", url},
          {"local_only", site.local_only},
          {"qr", boost::json::array(code.begin(), code.end())}};
}

QrCode encode_qr(const std::string& text) {
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  QrCode rows(code.getSize());
  for (int row = 0; row < code.getSize(); ++row) {
    for (int column = 0; column < code.getSize(); ++column) {
      rows[row] += code.getModule(column, row) ? '1' : '0';
    }
  }
  return rows;
}

std::string draw_for_terminal(const QrCode& code, bool colour) {
  constexpr int quiet_zone = 4;
  constexpr std::array blocks{" ", "▄", "▀", "█"};
  const int size = static_cast<int>(code.size());
  const auto is_light = [&](int row, int column) {
    return row < 0 || row >= size || column < 0 || column >= size || code[row][column] == '0';
  };

  std::string drawing;
  for (int row = -quiet_zone; row < size + quiet_zone; row += 2) {
    drawing += colour ? "\x1b[97;40m" : "";
    for (int column = -quiet_zone; column < size + quiet_zone; ++column) {
      drawing += blocks[(is_light(row, column) ? 2 : 0) + (is_light(row + 1, column) ? 1 : 0)];
    }
    drawing += colour ? "\x1b[0m\n" : "\n";
  }
  return drawing;
}

}  // namespace tabuleiro::web
