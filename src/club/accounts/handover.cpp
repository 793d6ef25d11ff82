#include "club/accounts/handover.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "club/accounts/handover_store.hpp"
#include "club/daily/daily_store.hpp"
#include "club/lessons/lesson_store.hpp"
#include "club/lobby/lobby.hpp"
#include "club/players/player_store.hpp"
#include "club/preferences/preference_store.hpp"
#include "club/puzzles/standing.hpp"
#include "club/ratings/climb.hpp"
#include "club/ratings/results.hpp"
#include "club/tables/table_store.hpp"
#include "club/tournaments/changes.hpp"
#include "club/tournaments/entries.hpp"
#include "club/tournaments/progress.hpp"
#include "club/tournaments/tournament_store.hpp"
#include "club/tournaments/tournaments.hpp"
#include "table/offers.hpp"

namespace tabuleiro::club {
namespace {

using SeatsByTable = std::map<TableKey, std::vector<HeldSeat>>;
using OwnNames = std::set<std::string>;

SeatsByTable seats_by_table(Store& store, UserId user) {
  SeatsByTable tables;
  for (HeldSeat& seat : store.handovers().seats_of(user)) {
    tables[seat.table].push_back(std::move(seat));
  }
  return tables;
}

/// `names`, and what else the user has called themselves, as opposed to the others at their screen.
OwnNames own_names_of(Store& store, UserId user, OwnNames names) {
  for (std::string& name : store.handovers().names_away_from_tables(user)) {
    names.insert(std::move(name));
  }
  for (const auto& [table, seats] : seats_by_table(store, user)) {
    if (seats.size() == 1) {
      names.insert(seats.front().name);
    }
  }
  names.erase("");
  return names;
}

/// On a shared screen the guest's seats are those with one of their own names, or else the first.
void rename_seats(Store& store, UserId guest, const OwnNames& names, const std::string& nickname) {
  const auto is_own = [&](const HeldSeat& seat) { return names.contains(seat.name); };
  for (const auto& [table, seats] : seats_by_table(store, guest)) {
    const bool is_named = std::ranges::any_of(seats, is_own);
    for (const HeldSeat& seat : seats) {
      if (is_own(seat) || (!is_named && &seat == &seats.front())) {
        store.handovers().rename_seat({table, seat.seat, nickname});
      }
    }
  }
}

void edit_tournaments_of(Store& store, const Catalogue& catalogue, UserId user, Time now,
                         Handover& handover, const std::function<void(Tournament&)>& edit) {
  for (const std::string& id : store.handovers().tournaments_of(user)) {
    const Tournament before = store.tournaments().find(id).value();
    Tournament after = before;
    edit(after);
    const Forfeits forfeits = store_with_rulings(store, catalogue, before, after, now);
    handover.forfeits.insert(handover.forfeits.end(), forfeits.begin(), forfeits.end());
    handover.tournaments.push_back(id);
  }
}

/// The bot accounts come first, since none may outlast its owner.
std::vector<UserId> with_bot_accounts(Store& store, UserId user) {
  std::vector<UserId> users;
  for (const Player& bot : store.players().bots_of(user)) {
    users.push_back(bot.user_id);
  }
  users.push_back(user);
  return users;
}

void leave_games_and_tournaments(Store& store, const Catalogue& catalogue, UserId user, Time now,
                                 Handover& handover) {
  forfeit_games_of(store, catalogue, user, now, handover.forfeits);
  edit_tournaments_of(store, catalogue, user, now, handover, [user](Tournament& tournament) {
    std::ignore = withdraw(tournament, user);
    if (tournament.host == user) {
      tournament.host = nobody;
    }
    cancel_if_hostless(tournament);
  });
}

void decline_rematches(Store& store, const Catalogue& catalogue, UserId user, Time now) {
  const Moment moment = store.tables().uptime().moment_at(now);
  for (const std::string& id : store.handovers().rematches_on_offer(user)) {
    auto table = Table::replay(catalogue, store.tables().find(id).value());
    if (!table) {
      continue;
    }
    for (const Seat seat : table->seats_held_by(user).list()) {
      const auto change =
          propose(*table, user, {seat, OfferKind::rematch, Stance::decline}, moment, {});
      if (change && !change->entries.empty()) {
        store.tables().append(table->record().key, *change);
      }
    }
  }
}

}  // namespace

Handover pass_to_player(Store& store, const Catalogue& catalogue, const User& guest,
                        const User& player, Time now) {
  HandoverStore& stored = store.handovers();
  store.require(stored.locks_for(guest.id, player.id));
  Handover handover{.users = {guest.id, player.id}};
  const OwnNames names = own_names_of(
      store, guest.id, {guest.name, store.players().find(player.nickname).value().name});
  stored.note_reseating(guest.id);
  edit_tournaments_of(store, catalogue, guest.id, now, handover,
                      [&](Tournament& tournament) { pass_entry(tournament, guest.id, player); });
  if (guest.id == player.id) {
    rename_seats(store, guest.id, names, player.nickname);
    stored.rename_lines_and_seek(player);
    return handover;
  }
  pass_climb(store, guest.id, player.id);
  store.preferences().move_to_player(guest.id, player.id);
  stored.leave_finished_seats(guest.id, player.id);
  rename_seats(store, guest.id, names, player.nickname);
  store.players().add_statistics(player.id, statistics_from_games(store, guest.id));
  store.daily().move_to_player(guest.id, player.id);
  store.lessons().move_to_player(guest.id, player.id);
  pass_puzzles(store, guest.id, player.id);
  stored.move_to_player(guest.id, player);
  return handover;
}

Handover erase_user(Store& store, const Catalogue& catalogue, UserId user, Time now) {
  Handover handover{.users = with_bot_accounts(store, user)};
  for (const UserId leaver : handover.users) {
    forfeit_games_of(store, catalogue, leaver, now, handover.forfeits);
    edit_tournaments_of(store, catalogue, leaver, now, handover, [leaver](Tournament& tournament) {
      erase_entry(tournament, leaver);
      cancel_if_hostless(tournament);
    });
    store.handovers().note_reseating(leaver);
    // The schema takes the rest along: tokens, figures, lines of chat and the seek.
    store.players().erase(leaver);
  }
  return handover;
}

Handover retire_guest(Store& store, const Catalogue& catalogue, UserId guest, Time now) {
  store.require(store.handovers().locks_for(guest, guest));
  Handover handover{.users = {guest}};
  leave_games_and_tournaments(store, catalogue, guest, now, handover);
  return handover;
}

Handover suspend_user(Store& store, const Catalogue& catalogue, UserId user, Time now) {
  store.require(Locks::whole_club());
  Handover handover{.users = with_bot_accounts(store, user)};
  for (const UserId leaver : handover.users) {
    leave_games_and_tournaments(store, catalogue, leaver, now, handover);
    decline_rematches(store, catalogue, leaver, now);
    store.handovers().erase_seek_of(leaver);
    store.handovers().erase_challenges_of(leaver);
  }
  return handover;
}

Handover rename_user(Store& store, const Catalogue& catalogue, const User& user,
                     std::set<std::string> former_names, Time now) {
  store.require(Locks::whole_club());
  Handover handover{.users = {user.id}};
  OwnNames names = own_names_of(store, user.id, std::move(former_names));
  if (user.nickname.empty()) {
    for (HeldSeat& seat : store.handovers().seats_of(user.id)) {
      names.insert(std::move(seat.name));
    }
  }
  rename_seats(store, user.id, names, user.name);
  store.handovers().note_reseating(user.id);
  edit_tournaments_of(store, catalogue, user.id, now, handover,
                      [&](Tournament& tournament) { pass_entry(tournament, user.id, user); });
  store.handovers().rename_lines_and_seek(user);
  return handover;
}

void HandoverAnnouncer::announce(const Handover& handover) {
  for (const UserId user : handover.users) {
    tables_.reload_tables_of(user);
    lobby_.mark_tables_stale(user);
  }
  for (const auto& table : handover.forfeits) {
    tables_.announce_forfeit(*table);
  }
  for (const std::string& id : handover.tournaments) {
    tournaments_.mark_stale(id);
  }
  if (!handover.users.empty()) {
    lobby_.mark_stale();
  }
}

}  // namespace tabuleiro::club
