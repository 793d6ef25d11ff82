#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include <nats/nats.h>

#include "storage/nats/address.hpp"

namespace tabuleiro::storage::nats {

/// One connection to a NATS server, on one subject, until it breaks. Every call may block for a few
/// seconds. One thread may publish while another receives.
class Session {
public:
  static Result<Session> open(const Address& address, const std::string& subject);

  /// A message that cannot be sent is dropped.
  void publish(const std::string& message) const;
  /// The next message that someone else published, or nothing after `patience`. A refusal means
  /// that the session is over.
  Result<std::optional<std::string>> receive(std::chrono::milliseconds patience) const;

private:
  template <auto Destroy>
  struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
  };
  template <class Object, auto Destroy>
  using Owned = std::unique_ptr<Object, Destroyer<Destroy>>;

  explicit Session(std::string subject) : subject_(std::move(subject)) {}

  natsStatus connect(const Address& address);
  natsStatus subscribe();

  std::string subject_;
  Owned<natsConnection, natsConnection_Destroy> connection_;
  Owned<natsSubscription, natsSubscription_Destroy> subscription_;
};

}  // namespace tabuleiro::storage::nats
