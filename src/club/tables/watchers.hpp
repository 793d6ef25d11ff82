#pragma once

#include <memory>
#include <vector>

#include "club/tables/context.hpp"

namespace tabuleiro::club {

/// Someone who is told of each change they may see. A refusal is the last thing they are told.
struct Watcher {
  UserId user = nobody;
  std::function<void(const Result<TableView>&)> notify;
  /// If set, it is told who is at the table, and of each change to that.
  std::function<void(const PresenceView&)> notify_presence;
  std::optional<PresenceView> told_presence;
  std::optional<int> told_revision;
  /// Seats can change hands or names while the revision stays. See `TableVersion`.
  std::optional<int> told_reseatings;
  /// So can the club's switch for chat.
  bool told_chat_allowed = true;
};

/// The watchers of one table, each for as long as someone else holds it. Nobody is told the same
/// thing twice.
class Watchers {
public:
  void add(const std::shared_ptr<Watcher>& watcher) { all_.push_back(watcher); }
  void forget_those_gone();
  bool empty() const { return all_.empty(); }

  /// `table` must be durable.
  void tell_table(const TablesContext& context, const Table& table, int reseatings);
  /// Counts the watchers as present, and tells those who asked who else is.
  void tell_presence(Presence& presence, const Table& table);
  void refuse_all(const Refusal& refusal) const;

private:
  std::vector<std::weak_ptr<Watcher>> all_;
};

}  // namespace tabuleiro::club
