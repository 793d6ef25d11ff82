#include "club/club.hpp"

#include "club/ladder/ladder_games.hpp"
#include "club/ratings/results.hpp"

namespace tabuleiro::club {
namespace {

/// Has every game that ends count for its players, in the transaction that ends it.
StoreConnections with_ratings(StoreConnections store, const Catalogue& catalogue) {
  Store& writer = *store.writer;
  writer.tables().hooks = {
      .on_seated = [&writer](TableKey key) { return unrate_if_one_owner(writer, key); },
      .on_ended =
          [&writer, &catalogue](TableKey key, const Change& end) {
            count_result(writer, catalogue, key, end);
            settle_ladder_game(writer, catalogue, key);
          }};
  return store;
}

Charter stored_charter(Store& store) {
  Charter charter;
  store.transaction(Access::read, [&] { charter = store.office().charter(); });
  return charter;
}

}  // namespace

Club::Club(Loop& loop, const Catalogue& catalogue, StoreConnections store, std::unique_ptr<Bus> bus)
    : Club(loop, catalogue, stored_charter(*store.reader), std::move(store), std::move(bus)) {}

Club::Club(Loop& loop, const Catalogue& catalogue, Charter charter, StoreConnections&& store,
           std::unique_ptr<Bus> bus)
    : services(loop, catalogue, with_ratings(std::move(store), catalogue), std::move(bus)),
      office(services, std::move(charter)) {
  tables.on_written_elsewhere([this] { services.tokens.on_written_elsewhere(); });
}

void Club::tick() {
  tables.keep_time();
  long_polls.expire();
  lobby.sweep();
  seeks.sweep();
  online.sweep();
  challenges.sweep();
  tournaments.sweep();
  ladder.sweep();
  cleanup.sweep();
  miner.sweep();
  club_games.sweep();
  office.sweep();
  services.tokens.sweep();
}

}  // namespace tabuleiro::club
