#pragma once

#include <list>

#include "club/tables/context.hpp"
#include "club/tables/table_store.hpp"

namespace tabuleiro::club {

/// Something to do to a table. It is run again if another process changed the table first.
using Command = std::function<Result<Change>(Table&, Moment)>;

/// Is given the table, all of it durable, for the length of the call; or else a refusal.
using Inspection = std::function<void(const Result<const Table*>&)>;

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
};

/// Keeps one table in memory and lets nobody see a change before it is durable.
/// Commands take turns: while one is being stored the rest wait, readers included.
///
/// The copy may be behind the log. An append proves that it was not. Among peers, every other
/// answer waits for a look at the store that began after the request came.
class LiveTable : public std::enable_shared_from_this<LiveTable> {
public:
  static constexpr std::size_t most_waiting = 256;
  /// How long other nodes leave a bot's turn to a node that says that it is thinking.
  static constexpr std::chrono::seconds bot_lease{3};

  /// Without a `table`, it is loaded when first needed.
  LiveTable(TablesContext& context, std::string id, std::optional<Table> table = {});

  /// Lets any flag that is due fall, runs `command` if there is one, and then calls `done`.
  /// What it stores is charged to `payer`, or else to whoever answers for the table.
  void submit(Command command, Inspection done, UserId payer = nobody);
  void watch(const std::shared_ptr<Watcher>& watcher);
  /// Lets any flag that is due fall, and starts any bot that no other node is thinking for.
  void wake();

  /// Loads the table afresh before its next use, because its seats have changed.
  void invalidate();
  /// Says that the store may be ahead. The copy catches up before its next use.
  void mark_stale();
  /// Like `mark_stale`, and any watchers hear the news at once.
  void hint();
  /// The table's key, if someone watches the copy.
  std::optional<TableKey> watched_key() const;
  bool is_behind(const TableVersion& stored) const;
  /// True also while the table is not in memory to say.
  bool may_involve(UserId user) const;
  /// Takes up what a failure or a mark_stale left undone: watchers' updates and bots' turns. Also
  /// counts the watchers as present, so it is to be called about once a second.
  void resume();
  /// Whether nothing would be missed if this host were dropped.
  bool is_idle(Time unused_since) const;

private:
  struct Request {
    Command command;
    Inspection done;
    UserId payer = nobody;
    /// Whether the copy has been compared with the store since this came.
    bool checked = false;
  };
  struct Loaded {
    std::shared_ptr<Table> table;
    int reseatings = 0;
    Timekeeper::Reading reading;
  };
  /// What the store holds beyond the copy.
  struct News {
    TableVersion version;
    std::vector<Entry> entries;
    std::optional<Timekeeper::Reading> reading;
  };
  struct Appended {
    /// False if another process wrote first.
    bool stored = false;
    /// Whether the store changed more than the copy knows of.
    bool needs_reload = false;
    std::size_t actions = 0;
    std::optional<TableEvent::Kind> event;
    std::optional<TableRecord> rematch;
  };
  enum class Cause { request, circumstance };

  void advance();
  void run_first();
  void append(Change change, Cause cause);
  void on_appended(const Result<Appended>& appended, Cause cause);
  void answer_first(const Result<const Table*>& answer);
  void publish();
  void publish_presence();

  // table_host_loading.cpp
  void load();
  void on_loaded(const Result<Loaded>& loaded);
  void catch_up();
  void on_news(Result<News> news);
  /// False if the table has to be loaded afresh.
  bool take_in(News news);
  void begin_reading();
  void refuse_everyone(const Refusal& refusal);

  // table_host_bots.cpp
  void start_bots();
  /// Whose shares the table's bots and clocks use.
  Requester sponsor() const;
  /// Leaves to other nodes the bots that are to act, but for `ours`.
  void leave_bots_to_peers(SeatSet ours);
  void take_over_bots();
  /// Tries for the lease on the table's bots, if the table is due no later than `due_by`.
  void lease_bots(Time due_by, Reply<bool> reply);
  void on_planned(Seat seat, int number, const Result<std::vector<std::string>>& plan);

  TablesContext& context_;
  std::string id_;
  std::optional<Table> table_;
  /// A list, since an empty deque would cost every idle table half a kilobyte.
  std::list<Request> requests_;
  std::vector<std::weak_ptr<Watcher>> watchers_;
  /// Set while the store is working for this table, when `table_` may be ahead of it.
  bool awaiting_store_ = false;
  /// Set while replies are running, since they may submit more.
  bool advancing_ = false;
  bool is_stale_ = false;
  /// Set when the watchers and bots have yet to hear of the table as it is.
  bool unpublished_ = true;
  /// See `TableVersion`. Nothing once the seats are known to be out of date.
  std::optional<int> reseatings_ = 0;
  SeatSet thinking_;
  /// The bots whose turn another node brought about. That node thinks for them while it lives.
  SeatSet foreign_bots_;
  Time last_used_;
};

}  // namespace tabuleiro::club
