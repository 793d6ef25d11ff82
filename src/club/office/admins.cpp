#include "club/office/admins.hpp"

#include "club/players/enrolment.hpp"
#include "club/players/login_store.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

Result<> check_setup_hash(Store& store, const std::string& token_hash) {
  if (!store.office().is_setup_link(token_hash)) {
    return refuse(codes::bad_setup_link,
                  "this link is unknown, used or replaced; `tabuleiro players admin NICK` also "
                  "makes an admin");
  }
  return {};
}

Result<Player> find_candidate(Store& store, const std::string& nickname) {
  auto player = find_player_as_typed(store, nickname);
  if (!player) {
    return refuse(codes::not_found, "no player has that nickname");
  }
  if (player->is_bot_account()) {
    return refuse(codes::not_allowed, "a bot account cannot be an admin");
  }
  return std::move(*player);
}

Result<> check_may_be_admin(Store& store, UserId user) {
  if (store.logins().is_banned(user)) {
    return refuse(codes::not_allowed, "that player is banned; lift the ban first");
  }
  return {};
}

/// The deed has no kind if nothing changed.
Deed change_rank(Store& store, const Player& player, bool is_admin) {
  if (!store.office().set_admin(player.user_id, is_admin)) {
    return {};
  }
  // Whoever has seen the card may hold one of these sessions.
  if (is_admin && store.logins().has_card(player.user_id)) {
    store.logins().erase_tokens_of(player.user_id);
  }
  return {is_admin ? "grant_admin" : "revoke_admin", player.nickname};
}

}  // namespace

std::optional<std::string> renew_setup_link(Store& store) {
  if (!store.office().admins().empty()) {
    return std::nullopt;
  }
  const std::string token = random_token();
  store.office().put_setup_link(hash_token(token));
  return "/setup#" + token;
}

void Admins::check_setup_link(std::string_view token, Reply<> reply) {
  services_.reader.run<void>(
      [hash = hash_token(token)](Store& store) { return check_setup_hash(store, hash); },
      std::move(reply));
}

void Admins::use_setup_link(const User& player, std::string_view token, Reply<> reply) {
  const auto use = [this, player, hash = hash_token(token),
                    done = announcing(std::move(reply))](const Result<>& known) {
    if (!known) {
      done(refuse(known.error()));
      return;
    }
    services_.writer.run<UserId>(
        [player, hash, now = services_.loop.now()](Store& store) {
          return check_setup_hash(store, hash)
              .and_then([&] { return check_may_be_admin(store, player.id); })
              .and_then([&] { return find_candidate(store, player.nickname); })
              .map([&](const Player& first) {
                store.office().set_admin(first.user_id, true);
                record_deed(store, player, {"setup", first.nickname}, now);
                return first.user_id;
              });
        },
        done);
  };
  // Reading first keeps wrong links from stopping every node's writer.
  check_setup_link(token, use);
}

void Admins::appoint(const User& admin, const std::string& nickname, bool is_admin, Reply<> reply) {
  office_.act<UserId>(
      admin,
      [nickname, is_admin](Store& store, Deed& deed) {
        return find_candidate(store, nickname).and_then([&](const Player& player) {
          return (is_admin ? check_may_be_admin(store, player.user_id)
                           : release_from_office(store, player.user_id))
              .map([&] {
                deed = change_rank(store, player, is_admin);
                return player.user_id;
              });
        });
      },
      announcing(std::move(reply)));
}

void Admins::appoint_from_shell(const std::string& nickname, bool is_admin, Reply<> reply) {
  services_.writer.run<UserId>(
      [nickname, is_admin, now = services_.loop.now()](Store& store) {
        return find_candidate(store, nickname).map([&](const Player& player) {
          if (is_admin && store.logins().is_banned(player.user_id)) {
            store.logins().set_banned(player.user_id, std::nullopt);
            record_deed(store, User{}, {"unban", player.nickname}, now);
          }
          if (const Deed deed = change_rank(store, player, is_admin); !deed.kind.empty()) {
            record_deed(store, User{}, deed, now);
            // As `release_from_office` does, which would refuse the last admin.
            if (!is_admin) {
              store.logins().erase_invites();
            }
          }
          return player.user_id;
        });
      },
      announcing(std::move(reply)));
}

Reply<UserId> Admins::announcing(Reply<> reply) {
  return [this, reply = std::move(reply)](const Result<UserId>& changed) {
    reply(changed.map([this](UserId user) { services_.tokens.recheck(user); }));
  };
}

}  // namespace tabuleiro::club
