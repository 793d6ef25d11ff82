#include "club/bearer.hpp"

namespace tabuleiro {

void Bearer::identify(Reply<User> reply) {
  if (proof_->era == tokens_.era() && proof_->look_ups_under_way == 0) {
    reply(proof_->user);
    return;
  }
  ++proof_->look_ups_under_way;
  accounts_.identify(token_, [proof = proof_, era = tokens_.era(),
                              reply = std::move(reply)](const Result<User>& user) {
    --proof->look_ups_under_way;
    if (user) {
      proof->user = *user;
      proof->era = era;
    }
    reply(user);
  });
}

}  // namespace tabuleiro
