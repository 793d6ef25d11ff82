#pragma once

#include "club/players/sessions.hpp"

namespace tabuleiro::club {

/// A token that a connection shows again and again. It is looked up in the store only when some
/// token may have been revoked since it was last proved.
class CachedLogin {
public:
  CachedLogin(Sessions& sessions, const TokenWatch& tokens, std::string token)
      : sessions_(sessions), tokens_(tokens), token_(std::move(token)) {}

  /// Like `Sessions::look_up`.
  void identify(Reply<User> reply);

private:
  struct Proof {
    User user;
    std::optional<TokenWatch::Revocations> revocations;
    int look_ups_under_way = 0;
  };

  Sessions& sessions_;
  const TokenWatch& tokens_;
  std::string token_;
  /// Shared with the look-ups, which may outlive this.
  std::shared_ptr<Proof> proof_ = std::make_shared<Proof>();
};

}  // namespace tabuleiro::club
