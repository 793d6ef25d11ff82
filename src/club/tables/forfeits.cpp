#include "club/tables/forfeits.hpp"

#include <tuple>

#include "club/ratings/result_store.hpp"
#include "club/ratings/results.hpp"
#include "club/tables/table_store.hpp"

namespace tabuleiro::club {
namespace {

/// Stores the entries that `depart` adds. A table that cannot be replayed is left as it is.
void store_departures(Store& store, const Catalogue& catalogue, const std::string& id, Time now,
                      Forfeits& forfeits, const std::function<void(Table&, Moment)>& depart) {
  auto table = Table::replay(catalogue, store.tables().find(id).value());
  if (!table) {
    return;
  }
  const std::size_t stored = table->record().entries.size();
  depart(*table, store.tables().uptime().moment_at(now));
  if (table->record().entries.size() > stored) {
    const Change change = table->change_since(stored);
    if (store.tables().append(table->record().key, change) && change.conclusion) {
      count_result(store, table->record().key, change);
    }
    forfeits.push_back(std::make_shared<const Table>(std::move(*table)));
  }
}

}  // namespace

void forfeit_games_of(Store& store, const Catalogue& catalogue, UserId user, Time now,
                      Forfeits& forfeits) {
  for (const std::string& id : store.results().unfinished_tables(user)) {
    store_departures(store, catalogue, id, now, forfeits, [user](Table& table, Moment moment) {
      for (const OwnSeat& own : table.seen_by(user).mine) {
        // Refused once an earlier seat's departure has ended the game.
        std::ignore = table.depart(user, own.seat, Departure::walkover, moment);
      }
    });
  }
  for (const std::string& id : store.tables().made_without_a_seat(user)) {
    store_departures(store, catalogue, id, now, forfeits, [user](Table& table, Moment moment) {
      // Refused for a game that other people are playing.
      std::ignore = table.stop(user, moment);
    });
  }
}

void forfeit_seat(Store& store, const Catalogue& catalogue, const std::string& table_id, Seat seat,
                  Time now, Forfeits& forfeits) {
  store_departures(store, catalogue, table_id, now, forfeits, [seat](Table& table, Moment moment) {
    // Refused only if the game is already over.
    std::ignore = table.enter({EntryKind::walkover, seat, "", moment.at, moment.downtime});
  });
}

}  // namespace tabuleiro::club
