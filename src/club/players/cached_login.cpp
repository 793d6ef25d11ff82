#include "club/players/cached_login.hpp"

namespace tabuleiro::club {

void CachedLogin::identify(Reply<User> reply) {
  if (proof_->revocations == tokens_.revocations() && proof_->look_ups_under_way == 0) {
    reply(proof_->user);
    return;
  }
  ++proof_->look_ups_under_way;
  sessions_.look_up(token_, [proof = proof_, revocations = tokens_.revocations(),
                             reply = std::move(reply)](const Result<User>& user) {
    --proof->look_ups_under_way;
    if (user) {
      proof->user = *user;
      proof->revocations = revocations;
    }
    reply(user);
  });
}

}  // namespace tabuleiro::club
