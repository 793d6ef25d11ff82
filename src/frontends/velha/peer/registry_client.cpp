#include "frontends/velha/peer/registry_client.hpp"

namespace tabuleiro::velha_peer {
namespace {

namespace json = boost::json;

constexpr std::size_t longest_listing = 64 * 1024;
constexpr const char* not_a_registry = "it does not answer as a registry does";

// Each reader throws on a value of the wrong shape.

net::HostPort read_address(const json::value& address) {
  return net::parse_host_port(address.as_string()).value();
}

std::optional<net::HostPort> read_binding(const json::value& binding) {
  return binding.is_null() ? std::nullopt : std::optional(read_address(binding));
}

Listing read_listing(const json::value& reply) {
  Listing listing{.version = reply.at("version").to_number<int>()};
  for (const auto& entry : reply.at("names").as_object()) {
    listing.names[parse_name(entry.key()).value()] = read_address(entry.value());
  }
  return listing;
}

bool read_flag(const json::value& flag) {
  return flag.as_bool();
}

PairingStatus read_status(const json::value& reply) {
  if (reply.at("name").is_null()) {
    return PairingStatus::nameless;
  }
  return reply.at("paired").as_bool() ? PairingStatus::paired : PairingStatus::waiting;
}

template <class Value>
Result<Value> read_reply(const Result<json::value>& reply, Value (*read)(const json::value&)) {
  try {
    return reply.map(read);
  } catch (const std::exception&) {
    return refuse(invalid_request, not_a_registry);
  }
}

}  // namespace

RegistryClient::RegistryClient(net::EventLoop& loop, net::Connection connection,
                               const PeerLimits& limits, Events events)
    : limits_(limits),
      events_(std::move(events)),
      link_(std::move(connection),
            {.on_call = [this](const Call&) { lose(not_a_registry); },
             .on_close = [this] { lose("it closed the connection"); },
             .on_nonsense = [this] { lose(not_a_registry); }},
            longest_listing),
      renewal_(loop) {
  renew();
}

template <class Value>
void RegistryClient::ask(std::string_view method, const json::object& params,
                         Value (*read)(const json::value&),
                         std::function<void(const Value&)> reply) {
  link_.call(method, params,
             [this, epoch = epoch_, read, reply = std::move(reply)](const auto& answer) {
               const Result<Value> value = read_reply(answer, read);
               if (!value) {
                 lose(value.error().message);
               } else if (epoch == epoch_) {
                 reply(*value);
               }
             });
}

void RegistryClient::list(std::function<void(const Listing&)> reply) {
  ask<Listing>("list", {}, read_listing, std::move(reply));
}

void RegistryClient::lookup(Name name,
                            std::function<void(const std::optional<net::HostPort>&)> reply) {
  ask<std::optional<net::HostPort>>("lookup", {{"name", to_string(name)}}, read_binding,
                                    std::move(reply));
}

void RegistryClient::bind(Name name, int port, int version, std::function<void(bool)> reply) {
  ask<bool>("bind", {{"name", to_string(name)}, {"port", port}, {"version", version}}, read_flag,
            std::move(reply));
}

void RegistryClient::unbind(Name name) {
  link_.call("unbind", {{"name", to_string(name)}});
}

void RegistryClient::renew() {
  renewal_.start(limits_.registry, [this] { lose("it stopped answering"); });
  link_.call("renew", {}, [this](const Result<json::value>& answer) {
    const Result<PairingStatus> status = read_reply(answer, read_status);
    if (!status) {
      lose(status.error().message);
      return;
    }
    renewal_.start(limits_.renew_interval, [this] { renew(); });
    events_.on_status(*status);
  });
}

void RegistryClient::lose(const std::string& cause) {
  renewal_.cancel();
  link_.close([] {});
  events_.on_lost(cause);
}

}  // namespace tabuleiro::velha_peer
