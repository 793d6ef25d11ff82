#pragma once

#include <unordered_map>
#include <vector>

#include "club/players/bans.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::club {

/// A user and a token that proves to be them. The token is known only at this moment.
struct Credential {
  User user;
  std::string token;
};

/// Tells who a caller is. A token that the store has just vouched for is known at once, until any
/// token is revoked. A networked store is asked every time, since nothing else knows as soon.
class Sessions {
public:
  static constexpr std::size_t most_remembered = 100'000;

  explicit Sessions(Services& services) : services_(services) {}

  /// The name may be empty and need not be unique. Refuses as `check_device_not_banned` does.
  void create_guest(std::string_view name, const Device& device, const Reply<Credential>& reply);

  /// Replies with `nobody` for an unknown token.
  void identify(std::string_view token, Reply<User> reply);
  /// The first of `tokens` that is known, with its user; `nobody` and no token if none is.
  void identify_any(std::vector<std::string> tokens, Reply<Credential> reply);

  /// The token's user, if that is known without asking the store.
  std::optional<User> recall(std::string_view token);
  /// Like `identify`, but always asks the store, so that replies keep the order of the calls.
  void look_up(std::string_view token, Reply<User> reply);

private:
  Services& services_;
  /// By the tokens' hashes.
  std::unordered_map<std::string, User> known_;
  /// Nothing if no token may be remembered.
  std::optional<TokenWatch::Revocations> known_as_of_;
  Time known_since_;
};

}  // namespace tabuleiro::club
