#include "club/accounts/handover.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "club/accounts/handover_store.hpp"
#include "club/lobby/lobby.hpp"
#include "club/players/player_store.hpp"
#include "club/ratings/results.hpp"
#include "club/tournaments/changes.hpp"
#include "club/tournaments/entries.hpp"
#include "club/tournaments/progress.hpp"
#include "club/tournaments/tournament_store.hpp"
#include "club/tournaments/tournaments.hpp"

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

/// What the guest has called themselves, as opposed to the others at their screen.
OwnNames own_names_of(Store& store, const User& guest, const User& player) {
  OwnNames names{guest.name, store.players().find(player.nickname).value().name};
  for (std::string& name : store.handovers().names_away_from_tables(guest.id)) {
    names.insert(std::move(name));
  }
  for (const auto& [table, seats] : seats_by_table(store, guest.id)) {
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

}  // namespace

Handover pass_to_player(Store& store, const Catalogue& catalogue, const User& guest,
                        const User& player, Time now) {
  HandoverStore& stored = store.handovers();
  store.require(stored.locks_for(guest.id, player.id));
  Handover handover{.users = {guest.id, player.id}};
  const OwnNames names = own_names_of(store, guest, player);
  stored.note_reseating(guest.id);
  edit_tournaments_of(store, catalogue, guest.id, now, handover,
                      [&](Tournament& tournament) { pass_entry(tournament, guest.id, player); });
  if (guest.id == player.id) {
    rename_seats(store, guest.id, names, player.nickname);
    stored.rename_lines_and_seek(player);
    return handover;
  }
  stored.leave_finished_seats(guest.id, player.id);
  rename_seats(store, guest.id, names, player.nickname);
  store.players().add_statistics(player.id, statistics_from_games(store, guest.id));
  stored.move_to_player(guest.id, player);
  return handover;
}

Handover erase_user(Store& store, const Catalogue& catalogue, UserId user, Time now) {
  Handover handover;
  for (const Player& bot : store.players().bots_of(user)) {
    handover.users.push_back(bot.user_id);
  }
  handover.users.push_back(user);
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
  forfeit_games_of(store, catalogue, guest, now, handover.forfeits);
  edit_tournaments_of(store, catalogue, guest, now, handover, [guest](Tournament& tournament) {
    std::ignore = withdraw(tournament, guest);
    if (tournament.host == guest) {
      tournament.host = nobody;
    }
    cancel_if_hostless(tournament);
  });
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
