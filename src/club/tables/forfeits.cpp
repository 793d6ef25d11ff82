#include "club/tables/forfeits.hpp"

#include <tuple>

#include "club/tables/table_store.hpp"
#include "table/commands.hpp"

namespace tabuleiro::club {
namespace {

/// Stores the entries that `give_up` adds. A table that cannot be replayed is left as it is.
void store_departures(Store& store, const Catalogue& catalogue, const std::string& id, Time now,
                      Forfeits& forfeits, const std::function<void(Table&, Moment)>& give_up) {
  TableRecord record = store.tables().find(id).value();
  // Even if the game is over: the caller may have seen it still in progress.
  store.require(Locks().table(record.key));
  auto table = Table::replay(catalogue, std::move(record));
  if (!table) {
    return;
  }
  const std::size_t stored = table->record().entries.size();
  give_up(*table, store.tables().uptime().moment_at(now));
  if (table->record().entries.size() > stored) {
    store.tables().append(table->record().key, table->change_since(stored));
    forfeits.push_back(std::make_shared<const Table>(std::move(*table)));
  }
}

}  // namespace

void forfeit_games_of(Store& store, const Catalogue& catalogue, UserId user, Time now,
                      Forfeits& forfeits) {
  for (const std::string& id : store.tables().unfinished_of(user)) {
    store_departures(store, catalogue, id, now, forfeits, [user](Table& table, Moment moment) {
      for (const Seat seat : table.seats_held_by(user).list()) {
        // Refused once an earlier seat's departure has ended the game.
        std::ignore = depart(table, user, seat, Departure::walkover, moment);
      }
    });
  }
  for (const std::string& id : store.tables().made_without_a_seat(user)) {
    store_departures(store, catalogue, id, now, forfeits, [user](Table& table, Moment moment) {
      // Refused for a game that other people are playing.
      std::ignore = stop(table, user, moment);
    });
  }
}

void forfeit_seat(Store& store, const Catalogue& catalogue, const std::string& table_id, Seat seat,
                  Time now, Forfeits& forfeits) {
  store_departures(store, catalogue, table_id, now, forfeits, [seat](Table& table, Moment moment) {
    // Refused only if the game is already over.
    std::ignore = table.append(EntryKind::walkover, seat, moment);
  });
}

void stop_as_admin(Store& store, const Catalogue& catalogue, const std::string& table_id, Time now,
                   Forfeits& forfeits) {
  store_departures(store, catalogue, table_id, now, forfeits, [](Table& table, Moment moment) {
    // Refused only if the game is already over.
    std::ignore = table.append(EntryKind::stop, 0, moment);
  });
}

}  // namespace tabuleiro::club
