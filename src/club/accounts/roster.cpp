#include "club/accounts/roster.hpp"

#include <fmt/format.h>

#include "club/accounts/handover.hpp"
#include "club/players/bans.hpp"
#include "club/players/enrolment.hpp"
#include "club/players/login_store.hpp"
#include "club/players/player_store.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

Result<Player> find_person(Store& store, const std::string& nickname) {
  auto player = find_player(store, nickname);
  if (player && player->is_bot_account()) {
    return refuse(codes::not_found,
                  fmt::format("{} is a bot account of {}, not a person", nickname, player->owner));
  }
  return player;
}

}  // namespace

Result<std::string> make_invite(Store& store, const std::string& nickname, Time now) {
  return find_person(store, nickname).and_then([&](const Player& player) {
    return check_not_banned(store, player.user_id).map([&] {
      std::string token = random_token();
      store.logins().put_invite(player.user_id, hash_token(token), now + Roster::invite_lifetime);
      return token;
    });
  });
}

void Roster::add(const std::string& nickname, const std::string& name, Reply<Player> reply) {
  services_.writer.run<Player>(
      [nickname, name, now = services_.loop.now()](Store& store) {
        auto player = draft_player(store, nickname, name);
        if (player) {
          player->id = store.players().reserve_next_id();
          insert_with_new_user(store, *player, now);
        }
        return player;
      },
      std::move(reply));
}

void Roster::remove(const std::string& nickname, const Reply<>& reply) {
  remove_found([nickname](Store& store) { return find_player(store, nickname); }, reply);
}

void Roster::remove_found(std::function<Result<Player>(Store&)> finder, const Reply<>& reply) {
  services_.writer.run<Handover>(
      [finder = std::move(finder), &catalogue = services_.catalogue,
       now = services_.loop.now()](Store& store) {
        return finder(store).map([&](const Player& player) {
          return erase_user(store, catalogue, player.user_id, now);
        });
      },
      [this, reply](const Result<Handover>& removed) {
        reply(removed.map([this](const Handover& handover) {
          handovers_.announce(handover);
          for (const UserId user : handover.users) {
            services_.tokens.recheck(user);
          }
        }));
      });
}

void Roster::find(const std::string& nickname, Reply<Player> reply) {
  services_.reader.run<Player>([nickname](Store& store) { return find_person(store, nickname); },
                               std::move(reply));
}

void Roster::find_by_name(const std::string& name, Reply<Player> reply) {
  services_.reader.run<Player>(
      [kept_name = player_name(name).value_or("")](Store& store) -> Result<Player> {
        if (auto player = store.players().find_earliest_named(kept_name)) {
          return std::move(*player);
        }
        return refuse(codes::not_found, "no player has that name");
      },
      std::move(reply));
}

void Roster::list(Reply<std::vector<Player>> reply) {
  services_.reader.run<std::vector<Player>>(
      [](Store& store) {
        std::vector<Player> players = store.players().all();
        std::erase_if(players, [](const Player& player) { return player.is_bot_account(); });
        return players;
      },
      std::move(reply));
}

void Roster::list_with_bot_accounts(Reply<std::vector<Player>> reply) {
  services_.reader.run<std::vector<Player>>([](Store& store) { return store.players().all(); },
                                            std::move(reply));
}

void Roster::invite(const std::string& nickname, Reply<std::string> reply) {
  services_.writer.run<std::string>([nickname, now = services_.loop.now()](
                                        Store& store) { return make_invite(store, nickname, now); },
                                    std::move(reply));
}

void Roster::served_url(Reply<std::string> reply) {
  services_.reader.run<std::string>([](Store& store) { return store.logins().served_url(); },
                                    std::move(reply));
}

}  // namespace tabuleiro::club
