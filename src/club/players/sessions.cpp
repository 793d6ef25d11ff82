#include "club/players/sessions.hpp"

#include "base/text.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {

void Sessions::create_guest(std::string_view name, const Reply<Credential>& reply) {
  const auto shown = display_name(name);
  if (!shown) {
    reply(refuse(shown.error()));
    return;
  }
  services_.writer.run<Credential>(
      [name = *shown, now = services_.loop.now()](Store& store) {
        Credential guest{{store.users().insert(name, now), name}, random_token()};
        store.users().add_token(guest.user.id, hash_token(guest.token), now);
        return guest;
      },
      reply);
}

void Sessions::identify(std::string_view token, Reply<User> reply) {
  services_.reader.run<User>(
      [hash = hash_token(token)](Store& store) {
        return store.users().find_by_token(hash).value_or(User{});
      },
      std::move(reply));
}

void Sessions::identify_any(std::vector<std::string> tokens, Reply<Credential> reply) {
  services_.reader.run<Credential>(
      [tokens = std::move(tokens)](Store& store) {
        for (const std::string& token : tokens) {
          if (const auto user = store.users().find_by_token(hash_token(token))) {
            return Credential{*user, token};
          }
        }
        return Credential{};
      },
      std::move(reply));
}

}  // namespace tabuleiro::club
