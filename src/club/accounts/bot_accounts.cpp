#include "club/accounts/bot_accounts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "club/players/enrolment.hpp"
#include "club/players/login_store.hpp"
#include "club/players/player.hpp"
#include "club/players/player_store.hpp"
#include "runtime/secrets.hpp"
#include "table/record.hpp"

namespace tabuleiro::club {
namespace {

Result<std::vector<Player>> bots_owned_by(Store& store, const User& owner) {
  // Looked up afresh, since the owner may have been removed while the request waited.
  const std::optional<Player> player = store.players().find(owner.nickname);
  if (!player || player->user_id != owner.id) {
    return refuse(codes::players_only, "your account no longer exists");
  }
  return store.players().bots_of(owner.id);
}

Result<Player> find_own_bot(Store& store, const User& owner, const std::string& nickname) {
  return bots_owned_by(store, owner).and_then([&](const auto& bots) -> Result<Player> {
    const auto bot = std::ranges::find(bots, nickname, &Player::nickname);
    if (bot == bots.end()) {
      return refuse(codes::not_found, "you have no bot account with that nickname");
    }
    return *bot;
  });
}

OwnedBot as_owned(Store& store, const Player& bot) {
  return {bot.nickname, bot.name, store.logins().newest_token_time(bot.user_id)};
}

BotCredential replace_token(Store& store, const Player& bot, Time now) {
  const std::string token = random_token();
  store.logins().erase_tokens_of(bot.user_id);
  store.users().add_token(bot.user_id, hash_token(token), now);
  return {as_owned(store, bot), token};
}

Result<Player> draft_bot(Store& store, const User& owner, const std::string& nickname,
                         const std::string& name) {
  return bots_owned_by(store, owner).and_then([&](const auto& bots) -> Result<Player> {
    if (std::ssize(bots) >= BotAccounts::most_an_owner) {
      return refuse(codes::too_many_bots,
                    fmt::format("a player has at most {} bot accounts; delete one first",
                                BotAccounts::most_an_owner));
    }
    return draft_distinct_player(store, nickname,
                                 trim(name).empty() ? name_from_nickname(nickname) : name);
  });
}

}  // namespace

Result<> check_is_person(const User& user) {
  if (user.bot_account) {
    return refuse(codes::people_only, "a bot account cannot manage accounts; its owner does");
  }
  return {};
}

void BotAccounts::create(const User& owner, const std::string& nickname, const std::string& name,
                         Reply<BotCredential> reply) const {
  services_.writer.run<BotCredential>(
      Locks().roster().alone(),
      [owner, nickname, name, now = services_.loop.now()](Store& store) {
        return draft_bot(store, owner, nickname, name).map([&](Player bot) {
          bot.id = store.players().reserve_next_id();
          bot.owner = owner.nickname;
          insert_with_new_user(store, bot, now);
          return replace_token(store, bot, now);
        });
      },
      std::move(reply));
}

void BotAccounts::list(const User& owner, Reply<std::vector<OwnedBot>> reply) const {
  services_.reader.run<std::vector<OwnedBot>>(
      [owner](Store& store) {
        return bots_owned_by(store, owner).map([&](const std::vector<Player>& bots) {
          std::vector<OwnedBot> owned(bots.size());
          std::ranges::transform(bots, owned.begin(), std::bind_front(as_owned, std::ref(store)));
          return owned;
        });
      },
      std::move(reply));
}

template <class T>
void BotAccounts::change_token(const User& owner, const std::string& nickname,
                               std::function<T(Store&, const Player&)> change,
                               Reply<T> reply) const {
  using Changed = std::pair<UserId, T>;
  services_.writer.run<Changed>(
      Locks().alone(),
      [owner, nickname, change = std::move(change)](Store& store) {
        return find_own_bot(store, owner, nickname).map([&](const Player& bot) {
          return Changed{bot.user_id, change(store, bot)};
        });
      },
      [&tokens = services_.tokens, reply = std::move(reply)](const Result<Changed>& changed) {
        reply(changed.map([&](const Changed& done) {
          tokens.recheck(done.first);
          return done.second;
        }));
      });
}

void BotAccounts::renew_token(const User& owner, const std::string& nickname,
                              Reply<BotCredential> reply) const {
  const auto renew = [now = services_.loop.now()](Store& store, const Player& bot) {
    return replace_token(store, bot, now);
  };
  change_token<BotCredential>(owner, nickname, renew, std::move(reply));
}

void BotAccounts::revoke_token(const User& owner, const std::string& nickname,
                               Reply<OwnedBot> reply) const {
  const auto revoke = [](Store& store, const Player& bot) {
    store.logins().erase_tokens_of(bot.user_id);
    return as_owned(store, bot);
  };
  change_token<OwnedBot>(owner, nickname, revoke, std::move(reply));
}

void BotAccounts::remove(const User& owner, const std::string& nickname,
                         const Reply<>& reply) const {
  roster_.remove_found(
      [owner, nickname](Store& store) { return find_own_bot(store, owner, nickname); }, reply);
}

}  // namespace tabuleiro::club
