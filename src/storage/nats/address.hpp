#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace tabuleiro::storage::nats {

/// A NATS server and how to log in to it.
struct Address {
  /// `nats://HOST:PORT` or `tls://HOST:PORT`. It holds no secret, so it may be shown.
  std::string server;
  /// A token, if there is no password.
  std::string user;
  std::string password;

  bool operator==(const Address&) const = default;
};

/// Reads URLs that are separated by commas. A refusal repeats nothing of `urls`, since a mistyped
/// password could be any part of it.
Result<std::vector<Address>> parse_addresses(std::string_view urls);

}  // namespace tabuleiro::storage::nats
