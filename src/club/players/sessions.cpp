#include "club/players/sessions.hpp"

#include <utility>

#include "base/text.hpp"
#include "club/players/login_store.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {

void Sessions::create_guest(std::string_view name, const Device& device,
                            const Reply<Credential>& reply) {
  const auto shown = display_name(name);
  if (!shown) {
    reply(refuse(shown.error()));
    return;
  }
  services_.writer.run<Credential>(
      Locks(),
      [name = *shown, device, now = services_.loop.now()](Store& store) {
        return check_device_not_banned(store, device).map([&] {
          Credential guest{{store.users().insert(name, now), name}, random_token()};
          store.users().add_token(guest.user.id, hash_token(guest.token), now);
          if (!device.secret.empty()) {
            store.logins().note_device(guest.user.id, hash_token(device.secret), now, 1);
          }
          return guest;
        });
      },
      reply);
}

void Sessions::look_up(std::string_view token, Reply<User> reply) {
  services_.reader.run<User>(
      [hash = hash_token(token)](Store& store) {
        return store.users().find_by_token(hash).value_or(User{});
      },
      std::move(reply));
}

void Sessions::identify(std::string_view token, Reply<User> reply) {
  identify_any({std::string(token)}, [reply = std::move(reply)](const Result<Credential>& found) {
    reply(found.map([](const Credential& credential) { return credential.user; }));
  });
}

void Sessions::identify_any(std::vector<std::string> tokens, Reply<Credential> reply) {
  // Only the first, since an earlier token that is not remembered may still be known.
  if (const auto user = tokens.empty() ? std::nullopt : recall(tokens.front())) {
    reply(Credential{*user, std::move(tokens.front())});
    return;
  }
  services_.reader.run<Credential>(
      [tokens = std::move(tokens)](Store& store) {
        for (const std::string& token : tokens) {
          if (const auto user = store.users().find_by_token(hash_token(token))) {
            return Credential{*user, token};
          }
        }
        return Credential{};
      },
      [this, revocations = known_as_of_,
       reply = std::move(reply)](const Result<Credential>& found) {
        if (found && found->user.id != nobody && revocations && revocations == known_as_of_) {
          known_.emplace(hash_token(found->token), found->user);
        }
        reply(found);
      });
}

std::optional<User> Sessions::recall(std::string_view token) {
  const auto revocations = services_.tokens.revocations_anywhere();
  const Time now = services_.loop.now();
  // Age matters only if a program died between revoking a token and announcing it.
  if (std::exchange(known_as_of_, revocations) != revocations || known_.size() >= most_remembered ||
      std::chrono::abs(now - known_since_) >= TokenWatch::routine_interval) {
    known_.clear();
    known_since_ = now;
  }
  const auto found = known_.find(hash_token(token));
  return found == known_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace tabuleiro::club
