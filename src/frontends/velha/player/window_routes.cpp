#include "frontends/velha/player/window_routes.hpp"

#include <boost/json/serialize.hpp>

#include "base/text.hpp"
#include "net/http/json_body.hpp"
#include "net/socket_owner.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::velha_player {
namespace {

constexpr Code bad_address{"bad_address", Fault::malformed};
constexpr Code bad_token{"unauthorized", Fault::unidentified};

std::string_view token_of(const http::Request& request) {
  // A page cannot set the headers of a WebSocket.
  if (const auto in_query = request.query.find("token");
      request.is_websocket && in_query != request.query.end()) {
    return in_query->second;
  }
  constexpr std::string_view scheme = "Bearer ";
  const std::string_view header = request.header("authorization");
  return header.starts_with(scheme) ? header.substr(scheme.size()) : "";
}

Result<Remote> remote_in(const http::JsonBody& body) {
  const Remote typed{std::string(trim(body.text("host"))), body.integer("port")};
  // An IPv6 address has two colons or more; a single one is a port in the wrong field.
  if (std::ranges::count(typed.host, ':') == 1) {
    return refuse(bad_address, "the port goes in its own field, not in the host");
  }
  return net::parse_host_port(net::to_string(typed)).map_error([](const Refusal& refusal) {
    return Refusal{bad_address, refusal.message};
  });
}

http::Response live_states(Window& window) {
  const auto feed = [&window](http::Channel& channel) {
    const auto send = [&window, &channel] { channel.send(boost::json::serialize(window.state())); };
    send();
    return window.watch(send);
  };
  return {.feed = feed};
}

}  // namespace

http::Router make_window_site(Window& window, std::string_view token,
                              std::span<const http::Asset> assets) {
  http::Router site;
  site.set_perimeter(http::Perimeter(http::Perimeter::Reach::loopback));
  // Comparing hashes keeps the time taken from telling how much of a guess was right.
  const auto guarded = [expected = hash_token(token)](const http::Handler& handler) {
    return [expected, handler](const http::Request& request, const http::Respond& respond) {
      if (hash_token(token_of(request)) != expected) {
        throw http::Refused(bad_token, "this needs the token in the address that was printed");
      }
      handler(request, respond);
    };
  };
  using Action = std::function<Result<>(const http::JsonBody&)>;
  const auto add_action = [&](const std::string& name, const Action& action) {
    site.add("POST", "/api/v1/window/" + name,
             guarded([&window, action](const http::Request& request, const http::Respond& respond) {
               const Result<> done = action(http::JsonBody(request));
               respond(done ? http::json_response(window.state())
                            : http::refusal_response(done.error()));
             }));
  };

  site.add(
      "GET", "/api/v1/window",
      guarded([&window](const http::Request& request, const http::Respond& respond) {
        respond(request.is_websocket ? live_states(window) : http::json_response(window.state()));
      }));
  add_action("connect", [&window](const http::JsonBody& body) {
    return remote_in(body).and_then([&](const Remote& remote) { return window.connect(remote); });
  });
  add_action("abort", [&window](const http::JsonBody&) {
    window.abort();
    return Result<>();
  });
  add_action("move", [&window](const http::JsonBody& body) {
    return window.play(body.integer("turn"), body.integer("cell"));
  });
  add_action("level", [&window](const http::JsonBody& body) {
    return window.set_level(body.integer("level"));
  });
  site.set_fallback(http::serve_assets(assets, "window.html"));
  return site;
}

std::string window_path(std::string_view token) {
  return "/?token=" + std::string(token);
}

std::string add_own_entrance(http::Router& site, const net::HostPort& address,
                             std::string_view token) {
  // Random, so that a page in the user's own browser cannot use it up.
  std::string path = "/enter/" + random_token();
  site.add(
      "GET", path,
      [address, inside = window_path(token), is_used = std::make_shared<bool>()](
          const http::Request& request, const http::Respond& respond) {
        const bool lets_in =
            !*is_used && net::is_own_connection({request.peer, request.peer_port}, address);
        *is_used = *is_used || lets_in;
        respond({.status = 303,
                 .headers = {{"Location", lets_in ? inside : "/"}, {"Cache-Control", "no-store"}}});
      });
  return path;
}

}  // namespace tabuleiro::velha_player
