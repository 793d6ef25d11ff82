#include "frontends/velha/peer/registry.hpp"

#include <fmt/format.h>

#include "net/address_set.hpp"

namespace tabuleiro::velha_peer {
namespace {

namespace json = boost::json;

/// A socket that listens on both families shows an IPv4 caller as "::ffff:a.b.c.d".
net::HostPort unmapped(net::HostPort address) {
  constexpr std::string_view prefix = "::ffff:";
  if (address.host.starts_with(prefix) && address.host.find('.') != std::string::npos) {
    address.host.erase(0, prefix.size());
  }
  return address;
}

json::value listing_json(const Listing& listing) {
  json::object names;
  for (const auto& [name, address] : listing.names) {
    names[to_string(name)] = to_string(address);
  }
  return {{"version", listing.version}, {"names", std::move(names)}};
}

}  // namespace

Registry::Registry(net::EventLoop& loop, net::Acceptor acceptor, const RegistryLimits& limits)
    : loop_(loop), limits_(limits), acceptor_(std::move(acceptor)) {
  acceptor_.accept([this](net::Connection connection) { admit(std::move(connection)); });
}

void Registry::admit(net::Connection connection) {
  if (!has_room_for(connection.peer())) {
    return;
  }
  const Holder holder = ++last_holder_;
  const auto on_call = [this, holder](const Call& call) {
    extend_lease(holder);
    RpcLink& link = clients_.at(holder).link;
    link.answer(call, calls_.take(link.peer(), loop_.now()).and_then([&] {
      return perform(holder, call);
    }));
  };
  clients_.try_emplace(holder, loop_, std::move(connection),
                       RpcLink::Events{on_call, [this, holder] { drop(holder); }});
  extend_lease(holder);
}

bool Registry::has_room_for(const net::HostPort& newcomer) const {
  const std::string address = net::counted_address(newcomer.host);
  const std::size_t from_same_host = std::ranges::count_if(clients_, [&](const auto& entry) {
    return net::counted_address(entry.second.link.peer().host) == address;
  });
  return clients_.size() < limits_.most_connections &&
         from_same_host < limits_.most_connections_per_host;
}

void Registry::extend_lease(Holder holder) {
  clients_.at(holder).lease.start(limits_.lease, [this, holder] { drop(holder); });
}

void Registry::drop(Holder holder) {
  directory_.release(holder);
  clients_.erase(holder);
}

Result<json::value> Registry::perform(Holder holder, const Call& call) {
  if (call.method == "list") {
    return listing_json(listing());
  }
  if (call.method == "renew") {
    return status_of(holder);
  }
  if (call.method != "lookup" && call.method != "bind" && call.method != "unbind") {
    return refuse(unknown_method, "the registry has list, lookup, bind, unbind and renew");
  }
  const auto name = parse_name(call.text("name", 0).value_or(""));
  if (!name) {
    return refuse(invalid_params,
                  fmt::format("name must be X or O and a number from 1 to {}", highest_game));
  }
  if (call.method == "bind") {
    return bind(holder, *name, call);
  }
  if (call.method == "unbind") {
    return directory_.unbind(holder, *name).map([] { return json::value(); });
  }
  const auto found = listing().names.find(*name);
  return found == listing().names.end() ? json::value() : json::value(to_string(found->second));
}

Result<json::value> Registry::bind(Holder holder, Name name, const Call& call) {
  // The host is never the caller's to choose, so nobody can send peers to another computer.
  net::HostPort address = unmapped(clients_.at(holder).link.peer());
  address.port = call.integer("port", 1).value_or(0);
  if (address.port == 0 || !std::in_range<std::uint16_t>(address.port)) {
    return refuse(invalid_params, "port must be a number from 1 to 65535");
  }
  const auto version = call.integer("version", 2);
  if (!version) {
    return refuse(invalid_params, "version must be the number that list gave");
  }
  return directory_.bind(holder, name, address, *version).map([](bool is_bound) {
    return json::value(is_bound);
  });
}

json::value Registry::status_of(Holder holder) const {
  const auto name = directory_.name_held_by(holder);
  return {{"name", name ? json::value(to_string(*name)) : json::value()},
          {"paired", name && listing().names.contains(name->partner())}};
}

}  // namespace tabuleiro::velha_peer
