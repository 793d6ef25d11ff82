#pragma once

#include <vector>

#include "club/services/services.hpp"

namespace tabuleiro::club {

/// A user and a token that proves to be them. The token is known only at this moment.
struct Credential {
  User user;
  std::string token;
};

/// Tells who a caller is.
class Sessions {
public:
  explicit Sessions(Services& services) : services_(services) {}

  /// The name may be empty and need not be unique.
  void create_guest(std::string_view name, const Reply<Credential>& reply);

  /// Replies with `nobody` for an unknown token.
  void identify(std::string_view token, Reply<User> reply);
  /// The first of `tokens` that is known, with its user; `nobody` and no token if none is.
  void identify_any(std::vector<std::string> tokens, Reply<Credential> reply);

private:
  Services& services_;
};

}  // namespace tabuleiro::club
