#pragma once

#include "club/services/peers.hpp"
#include "club/services/shares.hpp"
#include "club/services/store_thread.hpp"
#include "club/services/token_watch.hpp"
#include "game/catalogue.hpp"
#include "runtime/worker_pool.hpp"

namespace tabuleiro::club {

/// The loop, threads and games that every part of the club shares.
struct Services {
  static constexpr QueueLimits bot_queue{"turns of bots", 4096, 8192, 65'536};

  /// `event_loop` and `games` must outlive this.
  Services(Loop& event_loop, const Catalogue& games, StoreConnections store,
           std::unique_ptr<Bus> bus = {})
      : loop(event_loop),
        catalogue(games),
        store_is_networked(store.networked),
        club_id(std::move(store.club_id)),
        peers(loop, std::move(bus), store.networked),
        reader(loop, std::move(store.reader), Access::read),
        writer(loop, std::move(store.writer), Access::write),
        workers(loop, bot_queue, WorkerPool::default_threads(), WorkerPool::Spares::kept),
        shares(loop, store.folder),
        tokens(loop, reader, peers, store.folder) {}

  Loop& loop;
  const Catalogue& catalogue;
  bool store_is_networked;
  /// See `StoreConnections`.
  std::string club_id;
  Peers peers;
  StoreThread reader;
  StoreThread writer;
  /// For the turns of built-in bots.
  WorkerPool workers;
  Shares shares;
  TokenWatch tokens;
};

}  // namespace tabuleiro::club
