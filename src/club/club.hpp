#pragma once

#include "club/accounts.hpp"
#include "club/chat.hpp"
#include "club/handover.hpp"
#include "club/lobby/seeks.hpp"
#include "club/long_polls.hpp"
#include "club/roster.hpp"
#include "club/tables.hpp"
#include "club/tidying.hpp"
#include "club/tournament/tournaments.hpp"

namespace tabuleiro {

/// Everything that a front end talks to. Destroy it only while its loop is not running, and do not
/// run that loop again.
struct Club {
  /// `bus` leads to the other nodes that share `store`.
  Club(Loop& loop, const Catalogue& catalogue, StoreConnections store,
       std::unique_ptr<Bus> bus = {})
      : services(loop, catalogue, std::move(store), std::move(bus)) {
    tables.on_written_elsewhere([this] { services.tokens.end_era(); });
  }

  /// Does all that time brings about: flags, the end of waits, live lists and tournament rounds.
  /// A server calls this every `Tables::tick_interval`.
  void tick();

  Services services;
  Accounts accounts{services};
  Tables tables{services};
  Chat chat{services, tables};
  LongPolls long_polls{services.loop, tables};
  Lobby lobby{services, tables};
  Seeks seeks{services, tables, lobby};
  Tournaments tournaments{services, tables, lobby};
  HandoverNews handovers{tables, lobby, tournaments};
  Roster roster{services, handovers};
  Tidying tidying{services, tables};
};

}  // namespace tabuleiro
