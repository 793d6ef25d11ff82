#pragma once

#include <list>

#include "club/tables/bot_driver.hpp"
#include "club/tables/watchers.hpp"

namespace tabuleiro::club {

/// Something to do to a table. It is run again if another process changed the table first.
using Command = std::function<Result<Change>(Table&, Moment)>;

/// Is given the table, all of it durable, for the length of the call; or else a refusal.
using Inspection = std::function<void(const Result<const Table*>&)>;

/// Keeps a copy of one table in memory and lets nobody see a change before it is durable.
/// Requests take turns: while one is being stored the rest wait, readers included.
///
/// The copy may be behind the log. An append proves that it was not. Among peers, every other
/// answer waits for a look at the store that began after the request came.
class LiveTable : public std::enable_shared_from_this<LiveTable> {
public:
  static constexpr std::size_t most_waiting = 256;

  struct Request {
    /// Who gives a sign of life, and pays for what is stored. With nobody, the table's sponsor
    /// pays.
    UserId user = nobody;
    /// If set, the request is refused unless the user's shares have room for that when its turn
    /// comes.
    std::optional<Shares::Use> use;
    /// Empty for a reader.
    Command command;
    Inspection done = [](const Result<const Table*>&) {};
  };

  /// Without a `table`, it is loaded when first needed.
  LiveTable(TablesContext& context, std::string id, std::optional<Table> table = {});

  /// Lets any flag that is due fall, runs the command, stores its change, and then calls `done`.
  void submit(Request request);
  void watch(const std::shared_ptr<Watcher>& watcher);
  /// Lets any flag that is due fall, and starts any bot that no other node is thinking for.
  void wake();
  /// Shows the table to its watchers and bots before the next request has its turn.
  void publish_soon();
  /// Takes up what a failure or `mark_stale` left undone: watchers' updates and bots' turns. Also
  /// counts the watchers as present, so it is to be called about once a second.
  void sweep();

  /// Says that the store may be ahead. The copy catches up before its next use.
  void mark_stale();
  /// Like `mark_stale`, and any watchers hear the news at once.
  void hint();
  /// Like `hint`, for a change to the seats, which the log does not show.
  void hint_reseating();

  /// The table's key, if someone watches the copy.
  std::optional<TableKey> watched_key() const;
  bool is_behind(const TableVersion& stored) const;
  /// True also while the table is not in memory to say.
  bool may_involve(UserId user) const;
  /// Whether nothing would be missed if this were dropped.
  bool is_idle(Time unused_since) const;

private:
  /// What the table is doing. Unless it is `resting`, new work only joins the queue.
  enum class Phase {
    resting,
    /// In `advance`, whose replies may submit more.
    working,
    /// Waiting for the store's reader.
    reading,
    /// Waiting for the store's writer. The copy is ahead of the log, so nobody may see it.
    writing,
  };
  /// What the copy needs before its next use. While `reading`: what it will need afterwards.
  enum class Copy {
    current,
    /// The entries that it may lack.
    stale,
    /// To be loaded afresh.
    unusable,
  };
  /// Whether the watchers and bots have had the table as it is.
  enum class Publication { done, owed };
  /// Whether a change is the first request's own, or one that was due before it.
  enum class Cause { request, circumstance };

  struct Waiting {
    Request request;
    /// Whether the copy has been compared with the store since the request came.
    bool checked = false;
  };
  // What the store's threads answer.
  struct Appended;
  struct Loaded;

  void advance();
  /// Goes back to work once the store's answer has been dealt with.
  void resume();
  void run_first();
  Result<Change> judge(const Request& request, Moment now);
  void append(Change change, Cause cause);
  void on_appended(const Result<Appended>& appended, Cause cause);
  void answer_first(const Result<const Table*>& answer);
  void publish();
  void publish_presence();

  void begin_reading();
  void load();
  void on_loaded(const Result<Loaded>& loaded);
  void catch_up();
  void on_news(Result<TableNews> news);
  /// False if the table has to be loaded afresh.
  bool take_in(TableNews news);
  void drop_copy();
  void refuse_everyone(const Refusal& refusal);

  TablesContext& context_;
  std::string id_;
  std::optional<Table> table_;
  /// The copy's; see `TableVersion`.
  int reseatings_ = 0;
  Phase phase_ = Phase::resting;
  Copy copy_;
  Publication publication_ = Publication::owed;
  /// A list, since an empty deque would cost every idle table half a kilobyte.
  std::list<Waiting> queue_;
  Watchers watchers_;
  BotDriver bots_{context_, *this};
  Time last_used_;
};

}  // namespace tabuleiro::club
