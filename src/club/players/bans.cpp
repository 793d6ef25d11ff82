#include "club/players/bans.hpp"

#include <algorithm>

#include "club/players/login_store.hpp"
#include "club/players/player.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {

Result<> check_not_banned(Store& store, UserId user) {
  if (store.logins().is_banned(user)) {
    return refuse(codes::banned, "an admin has banned this account");
  }
  return {};
}

Result<> check_device_not_banned(Store& store, const Device& device) {
  LoginStore& logins = store.logins();
  const auto is_banned_token = [&](const std::string& token) {
    return logins.is_banned(logins.holder_of(hash_token(token)));
  };
  if (std::ranges::any_of(device.tokens, is_banned_token) ||
      (!device.secret.empty() && logins.was_last_used_by_banned(hash_token(device.secret)))) {
    return refuse(codes::banned,
                  "an admin has banned whoever last used this browser; it can only log in");
  }
  return {};
}

}  // namespace tabuleiro::club
