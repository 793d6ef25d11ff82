#pragma once

#include <list>

#include "club/table_hall.hpp"

namespace tabuleiro {

/// Something to do to a table. It is run again if another process changed the table first.
using Command = std::function<Result<Change>(Table&, Moment)>;

/// Is given the table, all of it durable, for the length of the call; or else a refusal.
using Inspection = std::function<void(const Result<const Table*>&)>;

/// Someone who is told of each change they may see. A refusal is the last thing they are told.
struct Watcher {
  UserId user = nobody;
  std::function<void(const Result<TableView>&)> notify;
  std::optional<int> told_revision;
};

/// Keeps one table in memory and lets nobody see a change before it is durable.
/// Commands take turns: while one is being stored the rest wait, readers included.
class TableHost : public std::enable_shared_from_this<TableHost> {
public:
  static constexpr std::size_t most_waiting = 256;

  /// Without a `table`, it is loaded when first needed.
  TableHost(TableHall& hall, std::string id, std::optional<Table> table = {});

  /// Lets any flag that is due fall, runs `command` if there is one, and then calls `done`.
  void submit(Command command, Inspection done);
  void watch(const std::shared_ptr<Watcher>& watcher);
  /// Lets any flag that is due fall, and starts any bot that is to act.
  void wake();

  /// Forgets the copy in memory, because the store may be ahead of it.
  void invalidate();
  /// True also while the table is not in memory to say.
  bool may_seat(UserId user) const;
  /// Takes up what a failure or an invalidation left undone: watchers' updates and bots' turns.
  void resume();
  /// Whether nothing would be missed if this host were dropped.
  bool is_idle(Time unused_since) const;

private:
  struct Request {
    Command command;
    Inspection done;
  };
  struct Loaded {
    TableRecord record;
    Uptime uptime;
  };
  struct Appended {
    /// False if another process wrote first.
    bool stored = false;
    std::size_t actions = 0;
    std::optional<TableEvent::Kind> event;
    std::optional<TableRecord> rematch;
  };
  enum class Cause { request, expiry };

  void advance();
  void load();
  void on_loaded(Result<Loaded> loaded);
  void run_first();
  void append(Change change, Cause cause);
  void on_appended(const Result<Appended>& appended, Cause cause);
  void answer_first(const Result<const Table*>& answer);
  void publish();
  void start_bots();
  void on_planned(Seat seat, int number, const Result<std::vector<std::string>>& plan);

  TableHall& hall_;
  std::string id_;
  std::optional<Table> table_;
  /// A list, since an empty deque would cost every idle table half a kilobyte.
  std::list<Request> requests_;
  std::vector<std::weak_ptr<Watcher>> watchers_;
  /// Set while the store is working for this table, when `table_` may be ahead of it.
  bool awaiting_store_ = false;
  /// Set while replies are running, since they may submit more.
  bool advancing_ = false;
  bool stale_ = false;
  /// Set when the watchers and bots have yet to hear of the table as it is.
  bool unpublished_ = true;
  SeatSet thinking_;
  Time last_used_;
};

}  // namespace tabuleiro
