#pragma once

#include "club/accounts/cleanup.hpp"
#include "club/accounts/handover.hpp"
#include "club/accounts/roster.hpp"
#include "club/archive/club_games.hpp"
#include "club/challenges/challenges.hpp"
#include "club/chat/chat.hpp"
#include "club/ladder/ladder.hpp"
#include "club/lobby/online.hpp"
#include "club/lobby/seeks.hpp"
#include "club/mining/miner.hpp"
#include "club/moderation/moderation.hpp"
#include "club/moderation/reports.hpp"
#include "club/office/admins.hpp"
#include "club/people/people.hpp"
#include "club/players/sessions.hpp"
#include "club/tables/long_polls.hpp"
#include "club/tables/tables.hpp"
#include "club/tournaments/tournaments.hpp"

namespace tabuleiro::club {

/// Everything that a front end talks to. Destroy it only while its loop is not running, and do not
/// run that loop again.
struct Club {
  /// `bus` leads to the other nodes that share `store`.
  Club(Loop& loop, const Catalogue& catalogue, StoreConnections store,
       std::unique_ptr<Bus> bus = {});

  /// Does all that time brings about: flags, the end of waits, live lists and tournament rounds.
  /// A server calls this every `Tables::tick_interval`.
  void tick();

  Services services;
  Office office;
  Admins admins{services, office};
  Sessions sessions{services};
  Tables tables{services};
  Chat chat{services, tables};
  LongPolls long_polls{services.loop, tables};
  Lobby lobby{services, tables};
  Seeks seeks{services, tables, lobby};
  Online online{services};
  Challenges challenges{services, tables};
  Tournaments tournaments{services, tables, [this] { lobby.mark_stale(); }};
  Ladder ladder{services, office, tables, online};
  HandoverAnnouncer handovers{tables, lobby, tournaments};
  Roster roster{services, handovers};
  People people{services, office, handovers, chat};
  Cleanup cleanup{services, tables};
  Miner miner{services};
  ClubGames club_games{services};
  Moderation moderation{services, office, tables, chat, tournaments, lobby};
  Reports reports{services, office, tables, chat};

private:
  Club(Loop& loop, const Catalogue& catalogue, Charter charter, StoreConnections&& store,
       std::unique_ptr<Bus> bus);
};

}  // namespace tabuleiro::club
