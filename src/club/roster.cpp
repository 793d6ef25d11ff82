#include "club/roster.hpp"

#include <algorithm>
#include <unordered_set>

#include <fmt/core.h>

#include "club/codes.hpp"
#include "club/enrolment.hpp"
#include "club/login_store.hpp"
#include "club/player_store.hpp"
#include "club/result_store.hpp"
#include "club/results.hpp"
#include "core/secrets.hpp"

namespace tabuleiro {
namespace {

/// Otherwise the opponents would wait for ever.
void forfeit_unfinished_games(Store& store, const Catalogue& catalogue, UserId user, Time now) {
  const Moment moment = store.tables().uptime().moment_at(now);
  for (const std::string& id : store.results().unfinished_tables(user)) {
    auto table = Table::replay(catalogue, store.tables().find(id).value());
    if (!table) {
      continue;
    }
    for (const OwnSeat& own : table->seen_by(user).mine) {
      const auto change = table->depart(user, own.seat, Departure::walkover, moment);
      if (change && !change->entries.empty()) {
        append_and_count(store, table->record().key, *change);
      }
    }
  }
}

/// Returns the users who are gone.
std::vector<UserId> erase_with_bots(Store& store, const Catalogue& catalogue, UserId user,
                                    Time now) {
  std::vector<UserId> leavers;
  for (const Player& bot : store.players().bots_of(user)) {
    leavers.push_back(bot.user_id);
  }
  leavers.push_back(user);
  for (const UserId leaver : leavers) {
    forfeit_unfinished_games(store, catalogue, leaver, now);
    store.players().erase(leaver);
  }
  return leavers;
}

Result<Player> find_person(Store& store, const std::string& nickname) {
  auto player = find_player(store, nickname);
  if (player && player->is_bot_account()) {
    return refuse(codes::not_found,
                  fmt::format("{} is a bot account of {}, not a person", nickname, player->owner));
  }
  return player;
}

bool is_importable(std::int64_t number) {
  return number >= 0 && number <= Roster::largest_imported_number;
}

bool has_importable_counters(const Statistics& statistics) {
  const auto fits = [](const Tally& tally) {
    return is_importable(tally.wins) && is_importable(tally.losses) && is_importable(tally.draws);
  };
  return fits(statistics.total) && std::ranges::all_of(statistics.by_game, [&](const auto& game) {
           return fits(game.second);
         });
}

/// `earlier` holds the nicknames of the rows accepted so far.
Result<Player> draft_imported(Store& store, const ImportedPlayer& row,
                              std::unordered_set<std::string_view>& earlier) {
  auto player = draft_player(store, row.nickname, row.name);
  if (!player) {
    return player;
  }
  if (!has_importable_counters(row.statistics)) {
    return refuse(codes::bad_request,
                  fmt::format("a counter is from 0 to {}", Roster::largest_imported_number));
  }
  if (!earlier.insert(row.nickname).second) {
    return refuse(codes::nickname_taken,
                  fmt::format("the nickname {} is taken by an earlier row", row.nickname));
  }
  player->statistics = row.statistics;
  return player;
}

ImportReport import_rows(Store& store, const std::vector<ImportedPlayer>& rows, Time now) {
  // Stored ids are reserved first, so that a new id never displaces a later row's own.
  constexpr PlayerId unassigned = -1;
  std::unordered_set<std::string_view> nicknames;
  std::vector<Result<Player>> drafts;
  drafts.reserve(rows.size());
  for (const ImportedPlayer& row : rows) {
    if (auto& draft = drafts.emplace_back(draft_imported(store, row, nicknames))) {
      const bool kept = row.id && is_importable(*row.id) && store.players().reserve_id(*row.id);
      draft->id = kept ? *row.id : unassigned;
    }
  }
  ImportReport report;
  for (Result<Player>& draft : drafts) {
    if (draft) {
      draft->id = draft->id == unassigned ? store.players().reserve_next_id() : draft->id;
      insert_with_new_user(store, *draft, now);
    }
    report.rows.push_back(draft.map([](const Player& player) { return player.id; }));
  }
  return report;
}

}  // namespace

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
  services_.writer.run<std::vector<UserId>>(
      [finder = std::move(finder), &catalogue = services_.catalogue,
       now = services_.loop.now()](Store& store) {
        return finder(store).map([&](const Player& player) {
          return erase_with_bots(store, catalogue, player.user_id, now);
        });
      },
      [this, reply](const Result<std::vector<UserId>>& removed) {
        reply(removed.map([this](const std::vector<UserId>& users) {
          for (const UserId user : users) {
            tables_.reload_tables_of(user);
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

void Roster::import_players(std::vector<ImportedPlayer> rows, std::optional<std::string> digest,
                            Reply<ImportReport> reply) {
  // Shared, because the job is copied on its way to the store.
  const auto shared_rows = std::make_shared<const std::vector<ImportedPlayer>>(std::move(rows));
  services_.writer.run<ImportReport>(
      [shared_rows, digest = std::move(digest), now = services_.loop.now()](Store& store) {
        if (digest && !store.players().note_import(*digest, now)) {
          return ImportReport{.repeated = true};
        }
        return import_rows(store, *shared_rows, now);
      },
      std::move(reply));
}

void Roster::invite(const std::string& nickname, Reply<std::string> reply) {
  services_.writer.run<std::string>(
      [nickname, expiry = services_.loop.now() + invite_lifetime](Store& store) {
        return find_person(store, nickname).map([&](const Player& player) {
          std::string token = random_token();
          store.logins().put_invite(player.user_id, hash_token(token), expiry);
          return token;
        });
      },
      std::move(reply));
}

}  // namespace tabuleiro
