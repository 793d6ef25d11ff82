#pragma once

#include "club/services.hpp"

namespace tabuleiro {

/// A user and a token that proves to be them. The token is known only at this moment.
struct Credential {
  User user;
  std::string token;
};

/// Tells who a caller is.
class Accounts {
public:
  explicit Accounts(Services& services) : services_(services) {}

  /// The name may be empty and need not be unique.
  void create_guest(std::string_view name, const Reply<Credential>& reply);

  /// Replies with `nobody` for an unknown token.
  void identify(std::string_view token, Reply<User> reply);

private:
  Services& services_;
};

}  // namespace tabuleiro
