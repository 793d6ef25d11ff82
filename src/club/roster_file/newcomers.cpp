#include "club/roster_file/newcomers.hpp"

#include <unordered_map>

#include <fmt/format.h>

#include "club/players/player_names.hpp"
#include "club/roster_file/cells.hpp"

namespace tabuleiro::club::roster_file {
namespace {

/// Who has which nickname, whatever the case and accents.
class Directory {
public:
  void add(const std::string& nickname, const std::string& name) {
    const std::string key = search_key(name);
    holders_.emplace(search_key(nickname), Holder{nickname, key});
    nicknames_.emplace(key, nickname);
  }

  bool is_taken(const std::string& nickname) const {
    return holders_.contains(search_key(nickname));
  }

  /// The nickname of someone with this player's name, and their own by preference.
  std::optional<std::string> namesake_of(const ImportedPlayer& player) const {
    const std::string key = search_key(player.name);
    if (const auto own = holders_.find(search_key(player.nickname));
        own != holders_.end() && own->second.name_key == key) {
      return own->second.nickname;
    }
    const auto found = nicknames_.find(key);
    return found == nicknames_.end() ? std::nullopt : std::optional(found->second);
  }

private:
  struct Holder {
    std::string nickname;
    std::string name_key;
  };

  /// By the key of the nickname.
  std::unordered_map<std::string, Holder> holders_;
  /// By the key of the name.
  std::unordered_map<std::string, std::string> nicknames_;
};

/// Why a row does not keep its nickname, to end a sentence.
std::string why_not(const std::string& nickname) {
  if (nickname.empty()) {
    return "";
  }
  return fmt::format(", since {} {}", shown_cell(nickname),
                     check_nickname(nickname) ? "is taken" : "cannot be one");
}

std::string describe_newcomer(const SavedRow& row) {
  return fmt::format("{}{} has the nickname {}", shown_cell(row.player->name),
                     row.was_surname_first ? ", written surname first," : "", row.player->nickname);
}

}  // namespace

Adjustments settle_newcomers(std::vector<SavedRow>& rows, const std::vector<Player>& registered) {
  Directory directory;
  for (const Player& player : registered) {
    directory.add(player.nickname, player.is_bot_account() ? "" : player.name);
  }
  for (const SavedRow& row : rows) {
    if (row.player && !row.is_newcomer && check_nickname(row.player->nickname)) {
      directory.add(row.player->nickname, row.player->name);
    }
  }

  // Written nicknames go first, so that a made one never takes a later row's own.
  Adjustments adjustments;
  std::vector<SavedRow*> unsettled;
  for (SavedRow& row : rows) {
    if (!row.player || !row.is_newcomer) {
      continue;
    }
    if (const Result<std::string> name = player_name(row.player->name); !name) {
      row.player = refuse(name.error().code, fmt::format("{}: {}", shown_cell(row.player->name),
                                                         name.error().message));
    } else if (!check_nickname(row.player->nickname) || directory.is_taken(row.player->nickname)) {
      unsettled.push_back(&row);
    } else {
      directory.add(row.player->nickname, *name);
      if (row.was_surname_first) {
        adjustments[row.line] = describe_newcomer(row);
      }
    }
  }

  for (SavedRow* row : unsettled) {
    if (const std::optional<std::string> namesake = directory.namesake_of(*row->player)) {
      row->player = refuse(codes::already_registered,
                           fmt::format("{} is already a player, as {}; if this is someone else, "
                                       "give the row a free nickname",
                                       shown_cell(row->player->name), *namesake));
      continue;
    }
    const std::string reason = why_not(row->player->nickname);
    row->player->nickname = make_nickname(
        row->player->name, [&](const std::string& made) { return directory.is_taken(made); });
    directory.add(row->player->nickname, row->player->name);
    adjustments[row->line] = describe_newcomer(*row) + reason;
  }
  return adjustments;
}

}  // namespace tabuleiro::club::roster_file
