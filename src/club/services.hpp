#pragma once

#include "club/store_thread.hpp"
#include "club/worker_pool.hpp"
#include "core/catalogue.hpp"

namespace tabuleiro {

/// The loop, threads and games that every part of the club shares.
struct Services {
  /// `event_loop` and `games` must outlive this.
  Services(Loop& event_loop, const Catalogue& games, StoreConnections store)
      : loop(event_loop),
        catalogue(games),
        reader(loop, std::move(store.reader), Access::read),
        writer(loop, std::move(store.writer), Access::write),
        workers(loop) {}

  Loop& loop;
  const Catalogue& catalogue;
  StoreThread reader;
  StoreThread writer;
  WorkerPool workers;
};

}  // namespace tabuleiro
