#pragma once

#include <optional>
#include <vector>

#include "base/time.hpp"
#include "base/user.hpp"

namespace tabuleiro::club {

/// The part of a `Store` that holds players' passwords, cards, devices and invites, hashed.
class LoginStore {
public:
  virtual ~LoginStore() = default;

  /// Empty for a guest, and for a player who has no password.
  virtual std::string password_hash(UserId user) = 0;
  /// Also erases the player's tokens and invite.
  virtual void set_password_hash(UserId user, const std::string& hash) = 0;
  /// Whoever has the token, even if they are banned; `nobody` for an unknown one.
  virtual UserId holder_of(const std::string& token_hash) = 0;
  virtual void erase_token(const std::string& token_hash) = 0;
  virtual void erase_tokens_of(UserId user) = 0;
  virtual void keep_newest_tokens(UserId user, int most) = 0;
  /// Nothing for a user with no token.
  virtual std::optional<Time> newest_token_time(UserId user) = 0;

  /// Up to two players' nicknames that are `nickname` but for case and accents.
  virtual std::vector<std::string> nicknames_like(const std::string& nickname) = 0;

  /// Notes that the user used the device, and forgets all but their `most` latest.
  virtual void note_device(UserId user, const std::string& device_hash, Time now, int most) = 0;
  virtual bool knows_device(UserId user, const std::string& device_hash) = 0;

  /// Bans the user and their bot accounts, or with no time lifts the ban. No token proves to be a
  /// banned user.
  virtual void set_banned(UserId user, std::optional<Time> since) = 0;
  /// False for an unknown user.
  virtual bool is_banned(UserId user) = 0;
  /// Whether the user who was noted last at the device is banned.
  virtual bool was_last_used_by_banned(const std::string& device_hash) = 0;

  /// Replaces the player's login card.
  virtual void put_card(UserId user, const std::string& code_hash) = 0;
  virtual bool has_card(UserId user) = 0;
  virtual std::optional<User> find_by_card(const std::string& code_hash) = 0;

  /// Replaces the player's invite.
  virtual void put_invite(UserId user, const std::string& token_hash, Time expiry) = 0;
  virtual void erase_invites() = 0;
  virtual std::optional<User> find_invited(const std::string& token_hash, Time now) = 0;
  /// Where invites lead: the address of the server that started last. Empty before the first.
  virtual std::string served_url() = 0;
  virtual void set_served_url(const std::string& url) = 0;
};

}  // namespace tabuleiro::club
