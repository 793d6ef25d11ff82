#pragma once

#include "club/accounts.hpp"

namespace tabuleiro {

/// A token that a connection shows again and again. It is looked up in the store only when some
/// token may have been revoked since it was last proved.
class Bearer {
public:
  Bearer(Accounts& accounts, const TokenWatch& tokens, std::string token)
      : accounts_(accounts), tokens_(tokens), token_(std::move(token)) {}

  /// Like `Accounts::identify`. Replies keep the order of the calls.
  void identify(Reply<User> reply);

private:
  struct Proof {
    User user;
    std::optional<TokenWatch::Era> era;
    int look_ups_under_way = 0;
  };

  Accounts& accounts_;
  const TokenWatch& tokens_;
  std::string token_;
  /// Shared with the look-ups, which may outlive this.
  std::shared_ptr<Proof> proof_ = std::make_shared<Proof>();
};

}  // namespace tabuleiro
