#include "storage/nats/session.hpp"

#include <array>

namespace tabuleiro::storage::nats {
namespace {

constexpr int timeout_ms = 2000;
/// The library gives up on a server that leaves two pings unanswered.
constexpr int ping_interval_ms = 5000;

/// Unless this is set, the library prints to standard error. `receive` notices what matters.
void ignore_error(natsConnection*, natsSubscription*, natsStatus, void*) {}

natsStatus set_credentials(natsOptions* options, const Address& address) {
  if (!address.password.empty()) {
    return natsOptions_SetUserInfo(options, address.user.c_str(), address.password.c_str());
  }
  return address.user.empty() ? NATS_OK : natsOptions_SetToken(options, address.user.c_str());
}

natsStatus configure(natsOptions* options, const Address& address) {
  const std::array statuses{
      natsOptions_SetURL(options, address.server.c_str()),
      set_credentials(options, address),
      natsOptions_SetSecure(options, address.server.starts_with("tls:")),
      natsOptions_SetName(options, "tabuleiro"),
      natsOptions_SetNoEcho(options, true),
      natsOptions_SetSendAsap(options, true),
      // The library's own reconnection ends for good when a login is refused twice.
      natsOptions_SetAllowReconnect(options, false),
      natsOptions_SetTimeout(options, timeout_ms),
      natsOptions_SetWriteDeadline(options, timeout_ms),
      natsOptions_SetPingInterval(options, ping_interval_ms),
      natsOptions_SetErrorHandler(options, ignore_error, nullptr),
  };
  for (const natsStatus status : statuses) {
    if (status != NATS_OK) {
      return status;
    }
  }
  return NATS_OK;
}

}  // namespace

Result<Session> Session::open(const Address& address, const std::string& subject) {
  Session session(subject);
  natsStatus status = session.connect(address);
  if (status == NATS_OK) {
    status = session.subscribe();
  }
  if (status != NATS_OK) {
    return refuse(codes::unavailable, natsStatus_GetText(status));
  }
  return session;
}

void Session::publish(const std::string& message) const {
  natsConnection_Publish(connection_.get(), subject_.c_str(), message.data(),
                         static_cast<int>(message.size()));
}

Result<std::optional<std::string>> Session::receive(std::chrono::milliseconds patience) const {
  natsMsg* next = nullptr;
  const natsStatus status = natsSubscription_NextMsg(&next, subscription_.get(), patience.count());
  const Owned<natsMsg, natsMsg_Destroy> message(next);
  if (status == NATS_OK) {
    return std::string(natsMsg_GetData(next), natsMsg_GetDataLength(next));
  }
  if (status == NATS_TIMEOUT || status == NATS_SLOW_CONSUMER) {
    return std::nullopt;
  }
  return refuse(codes::unavailable, natsStatus_GetText(status));
}

natsStatus Session::connect(const Address& address) {
  natsOptions* created = nullptr;
  natsStatus status = natsOptions_Create(&created);
  const Owned<natsOptions, natsOptions_Destroy> options(created);
  if (status == NATS_OK) {
    status = configure(options.get(), address);
  }
  natsConnection* connection = nullptr;
  if (status == NATS_OK) {
    status = natsConnection_Connect(&connection, options.get());
  }
  connection_.reset(connection);
  return status;
}

natsStatus Session::subscribe() {
  natsSubscription* subscription = nullptr;
  const natsStatus status =
      natsConnection_SubscribeSync(&subscription, connection_.get(), subject_.c_str());
  subscription_.reset(subscription);
  // The round trip proves that the server has the subscription.
  return status == NATS_OK ? natsConnection_FlushTimeout(connection_.get(), timeout_ms) : status;
}

}  // namespace tabuleiro::storage::nats
