#include "club/players/enrolment.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "club/players/login_store.hpp"
#include "club/players/player.hpp"
#include "club/players/player_names.hpp"
#include "club/players/player_store.hpp"

namespace tabuleiro::club {

Result<Player> draft_player(Store& store, const std::string& nickname, std::string_view name) {
  if (const auto checked = check_nickname(nickname); !checked) {
    return refuse(checked.error());
  }
  const auto kept_name = player_name(name);
  if (!kept_name) {
    return refuse(kept_name.error());
  }
  if (store.players().find(nickname)) {
    return refuse(codes::nickname_taken, fmt::format("the nickname {} is taken", nickname));
  }
  return Player{.nickname = nickname, .name = *kept_name};
}

Result<Player> draft_distinct_player(Store& store, const std::string& nickname,
                                     std::string_view name) {
  auto player = draft_player(store, nickname, name);
  if (!player) {
    return player;
  }
  if (const auto alike = store.logins().nicknames_like(nickname); !alike.empty()) {
    return refuse(codes::nickname_taken,
                  fmt::format("the nickname {} is taken, and {} differs from it only in case",
                              alike.front(), nickname));
  }
  return player;
}

void insert_with_new_user(Store& store, Player& player, Time now) {
  player.user_id = store.users().insert(player.nickname, now);
  store.players().insert(player, now);
}

std::string name_from_nickname(std::string nickname) {
  std::erase_if(nickname, [](char character) { return character >= '0' && character <= '9'; });
  return nickname.empty() ? "Jogador" : nickname;
}

Result<Player> find_player(Store& store, const std::string& nickname) {
  if (auto player = store.players().find(nickname)) {
    return std::move(*player);
  }
  return refuse(codes::not_found, "no player has that nickname");
}

std::optional<Player> find_player_as_typed(Store& store, std::string_view typed) {
  const std::string nickname(trim(typed));
  if (!check_nickname(nickname)) {
    return std::nullopt;
  }
  const std::vector<std::string> alike = store.logins().nicknames_like(nickname);
  return store.players().find(alike.size() == 1 ? alike.front() : nickname);
}

}  // namespace tabuleiro::club
