#pragma once

#include "table/record.hpp"

namespace tabuleiro::inline table {

/// What one caller may see and do at a table, besides play. Views, chat, sockets and replays all
/// ask this, and ask again for each message, since the answer changes when the game starts or ends.
struct Audience {
  bool watches = false;
  bool reads_chat = false;
  /// While the chat is on.
  bool writes_chat = false;
  bool switches_chat = false;
  /// The id of a rematch or a tournament is all that guards it.
  bool learns_of_rematch = false;
  bool learns_of_tournament = false;
  /// A game among bots, or a waiting table that has no host, is its maker's to cancel.
  bool stops = false;
  bool invites = false;
};

Audience audience_of(const TableRecord& record, TableStatus status, UserId user);

}  // namespace tabuleiro::inline table
