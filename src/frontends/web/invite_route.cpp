#include "frontends/web/invite_route.hpp"

#include <boost/url/authority_view.hpp>

#include "frontends/web/caller.hpp"
#include "frontends/web/qr_code.hpp"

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

void invite(club::Tables& tables, const std::string& network_url, const http::Request& request,
            const User& user, const http::Respond& respond) {
  const auto render = [site = site_to_share(request, network_url)](const TableView& table) {
    const std::string path = "/t/" + table.id;
    const std::string key = table.invite_key.empty() ? "" : "?invite=" + table.invite_key;
    boost::json::object body = invite_json(site, path + key);
    body["watch_url"] = site.url + path;
    return http::json_response(body);
  };
  tables.look(request.parameters.at("id"), user.id, respond_with<TableView>(respond, render));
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

void add_invite_route(http::Router& router, Gate& gate, club::Club& club,
                      const std::string& network_url) {
  router.add("GET", "/api/v1/tables/:id/invite",
             gate.for_anyone(allowances::listings,
                             std::bind_front(invite, std::ref(club.tables), network_url)));
}

}  // namespace tabuleiro::web
