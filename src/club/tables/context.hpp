#pragma once

#include "club/tables/news_reader.hpp"
#include "club/tables/presence.hpp"
#include "club/tables/timekeeper.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {

/// A durable change that everyone may know of. It is valid only during the call that tells it.
struct TableEvent {
  enum class Kind { created, changed, ended };

  Kind kind = Kind::changed;
  /// It holds the table's secrets, so it must not be shown as it is.
  const TableRecord& record;
  const TableProgress& progress;
  /// Set from the `ended` event on.
  const std::optional<Conclusion>& conclusion;
};

using TableListener = std::function<void(const TableEvent&)>;

/// What all the tables in one process share.
struct TablesContext {
  Services& services;
  Timekeeper timekeeper;
  /// Takes in a table that has just been stored.
  std::function<void(const TableRecord&)> announce;
  std::vector<TableListener> listeners;
  /// By the way this process was started.
  bool chat_forbidden = false;
  /// By the club's own switch.
  bool chat_open = true;
  Presence presence{services};
  NewsReader news{services, timekeeper};
  /// See `Tables::take_ladder_thinking`.
  std::chrono::microseconds ladder_thinking{};

  bool is_chat_allowed() const { return !chat_forbidden && chat_open; }
  /// The table as `user` sees it now, if they may.
  /// `spare` may hold what this returned for another user since the table last changed.
  Result<TableView> show(const Table& table, UserId user,
                         std::optional<TableView> spare = {}) const;
  /// Whose shares the table's bots and clocks use. Nobody's on the ladder, which has its own.
  Requester sponsor_of(const Table& table) const;
  void tell_listeners(TableEvent::Kind kind, const Table& table) const;
};

/// What a newcomer needs to sit at an invite-only table. It is derived from the table's seed, so
/// changing how would break every link that was sent.
std::string invite_key_of(const TableRecord& record);

}  // namespace tabuleiro::club
