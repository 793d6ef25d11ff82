#pragma once

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "frontends/web/site.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"
#include "test_club/test_store.hpp"

namespace tabuleiro {

/// A response as tests read it.
struct Answer {
  http::Response response;

  boost::json::value at(std::string_view pointer) const {
    return boost::json::parse(response.body).at_pointer(pointer);
  }
  std::string text(std::string_view pointer) const { return at(pointer).as_string().c_str(); }

  std::string header(std::string_view name) const {
    for (const auto& [each, value] : response.headers) {
      if (each == name) {
        return value;
      }
    }
    return "";
  }

  /// Such as "200" or "409 not_your_turn".
  std::string verdict() const {
    const std::string status = std::to_string(response.status);
    return response.status < 400 ? status : status + " " + text("/error/code");
  }
};

/// The far end of a WebSocket, which is open for as long as it holds its `source`.
struct TestSocket final : http::Channel {
  void send(std::string text) override { messages.push_back(boost::json::parse(text)); }
  void close() override { closed = true; }

  std::vector<boost::json::value> messages;
  bool closed = false;
  std::shared_ptr<void> source;
};

/// The club's site over the toy games, called without sockets.
class SiteTest : public testing::Test {
protected:
  Answer send(const http::Request& request) {
    std::optional<http::Response> response;
    site.dispatch(request, [&](http::Response given) { response = std::move(given); });
    server.loop.run_until([&] { return response.has_value(); });
    return {*response};
  }
  Answer get(const std::string& target, const http::TextMap& headers = {}) {
    return send({"GET", target, headers});
  }
  Answer post(const std::string& target, const http::TextMap& headers, const std::string& body) {
    return send({"POST", target, headers, body});
  }

  /// The headers that identify a new guest.
  http::TextMap guest(const std::string& name) {
    return {{"authorization", "Bearer " + server.guest(name).token}};
  }

  /// The new table's path.
  std::string create_table(const http::TextMap& creator, const std::string& body) {
    return "/api/v1/tables/" + post("/api/v1/tables", creator, body).text("/id");
  }

  static constexpr std::array<http::Asset, 2> assets{
      {{"index.html", "v1", "<html>"}, {"assets/app.js", "v2", "run()", "gzip", "br"}}};

  TemporaryFolder folder;
  TestClub server{folder.path()};
  http::Router site = web::make_site(server.club, {assets});
};

}  // namespace tabuleiro
