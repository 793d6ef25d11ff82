#include "club/ratings/profiles.hpp"

#include "club/players/enrolment.hpp"
#include "club/players/player_names.hpp"
#include "club/ratings/results.hpp"
#include "table/attendance.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {
namespace {

Result<> check_query(const Catalogue& catalogue, const PlayerQuery& query) {
  if (auto checked = check_search(query.search); !checked) {
    return checked;
  }
  return query.game.empty() ? Result<>{} : catalogue.find(query.game).map([](const GameKind*) {});
}

/// For a `Player` or a `ListedPlayer`.
void hide_name_from(const User& viewer, auto& player) {
  const bool is_theirs = !viewer.nickname.empty() &&
                         (viewer.nickname == player.nickname || viewer.nickname == player.owner);
  if (!is_theirs) {
    player.name = player.nickname;
  }
}

Profile profile_of(Store& store, const Catalogue& catalogue, const User& viewer,
                   const Player& player, Time now) {
  Profile profile{player};
  hide_name_from(viewer, profile.player);
  profile.climb = climb_of(store, catalogue, player.user_id);
  profile.seen_at = store.profiles().seen_at(player.user_id);
  if (viewer.id != nobody && viewer.id != player.user_id) {
    profile.head_to_head = store.profiles().head_to_head(viewer.id, player.user_id);
  }
  for (const auto& [game, tally] : player.statistics.by_game) {
    if (const auto last = store.results().rating(player.user_id, game)) {
      profile.ratings[game] = {
          aged_to(now, *last),
          store.profiles().rating_history(player.user_id, game, Profiles::longest_history)};
    }
  }
  return profile;
}

}  // namespace

void Profiles::search(const User& viewer, const PlayerQuery& query,
                      Reply<Page<ListedPlayer>> reply) {
  if (const auto checked = check_query(services_.catalogue, query); !checked) {
    reply(refuse(checked.error()));
    return;
  }
  services_.reader.run<Page<ListedPlayer>>(
      [viewer, query, now = services_.loop.now()](Store& store) {
        Page<ListedPlayer> page = store.profiles().search(query);
        for (ListedPlayer& player : page.items) {
          hide_name_from(viewer, player);
          if (player.rating) {
            player.rating = DatedRating{aged_to(now, *player.rating), now};
          }
        }
        return page;
      },
      std::move(reply));
}

void Profiles::find(const User& viewer, const std::string& nickname, Reply<Profile> reply) {
  services_.reader.run<Profile>(
      [&catalogue = services_.catalogue, viewer, nickname,
       now = services_.loop.now()](Store& store) {
        return find_player(store, nickname).map([&](const Player& player) {
          return profile_of(store, catalogue, viewer, player, now);
        });
      },
      std::move(reply));
}

void Profiles::past_games(const std::string& nickname, Slice slice, Reply<Page<PastGame>> reply) {
  services_.reader.run<Page<PastGame>>(
      [nickname, slice](Store& store) {
        return find_player(store, nickname).map([&](const Player& player) {
          return store.profiles().past_games(player.user_id, slice);
        });
      },
      std::move(reply));
}

void Profiles::climb(UserId user, Reply<Climb> reply) {
  services_.reader.run<Climb>([&catalogue = services_.catalogue,
                               user](Store& store) { return climb_of(store, catalogue, user); },
                              std::move(reply));
}

void Profiles::ratings_at(const Table& table, Reply<TableRatings> reply) {
  const bool ended_early =
      table.record().rated && table.conclusion() && !have_all_taken_part(table);
  services_.reader.run<TableRatings>(
      [key = table.record().key, ended_early](Store& store) {
        TableRatings ratings{store.profiles().rating_changes(key)};
        ratings.too_short = ended_early && ratings.changes.empty();
        return ratings;
      },
      std::move(reply));
}

}  // namespace tabuleiro::club
