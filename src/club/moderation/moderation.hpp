#pragma once

#include <memory>
#include <string>
#include <vector>

#include "club/chat/chat.hpp"
#include "club/lobby/lobby.hpp"
#include "club/moderation/moderation_store.hpp"
#include "club/moderation/stops.hpp"
#include "club/office/office.hpp"
#include "club/tournaments/tournaments.hpp"

namespace tabuleiro::club {

/// A page of all that is unfinished, listed or not, newest first. It holds no position and no key.
struct GoingOn {
  std::vector<UnfinishedTable> tables;
  std::vector<TournamentSummary> tournaments;
  /// Whether either list goes on in the next page.
  bool more = false;
};

/// What admins do about tables, tournaments and chat. None of it shows them more of a game than
/// anyone with its link may see. A repeated action succeeds, and changes and records nothing.
class Moderation {
public:
  static constexpr int page_length = 50;

  /// From now on the tables' chats follow the charter's switch.
  Moderation(Services& services, Office& office, Tables& tables, Chat& chat,
             Tournaments& tournaments, Lobby& lobby);

  /// Erases the line's text and its reports, and takes it off open pages.
  void hide_line(const User& admin, const std::string& table_id, int line, const Reply<>& reply);
  /// The game counts for nobody. In a tournament neither entrant scores, and the round goes on.
  void stop_table(const User& admin, const std::string& id, const Reply<>& reply);
  /// Cancels it and stops its games in progress. Those that are over still count.
  void stop_tournament(const User& admin, const std::string& id, const Reply<>& reply);

  /// Pages count from 0.
  void going_on(int page, const Reply<GoingOn>& reply);

private:
  /// Once a stop is committed, tells every page that it concerns and replies.
  Reply<Stoppage> announcing(const Reply<>& reply);

  Services& services_;
  Office& office_;
  Tables& tables_;
  Chat& chat_;
  Tournaments& tournaments_;
  Lobby& lobby_;
  std::shared_ptr<void> charter_watch_;
};

}  // namespace tabuleiro::club
