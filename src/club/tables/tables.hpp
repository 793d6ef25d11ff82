#pragma once

#include <unordered_map>
#include <utility>

#include "club/tables/live_table.hpp"
#include "table/commands.hpp"
#include "table/request.hpp"

namespace tabuleiro::club {

/// Updates go on for as long as this is held.
using Subscription = std::shared_ptr<Watcher>;

/// Every table of the club, by id: the door through which all front ends play.
/// A reply that succeeds holds only what is durable. Idle tables leave memory and return on demand.
class Tables {
public:
  static constexpr std::size_t usual_most_in_memory = 100'000;
  static constexpr std::chrono::minutes idle_after{5};
  static constexpr std::chrono::seconds sweep_interval{1};
  static constexpr Millis tick_interval{100};

  explicit Tables(Services& services, std::size_t most_in_memory = usual_most_in_memory);

  /// Replies with the table as `creator` sees it. Their first seat, if they have one, is its host.
  void create(UserId creator, TableRequest request, const Reply<TableView>& reply);
  /// Stores, under a new id, a game that was played elsewhere, and replies with it.
  void import_game(UserId uploader, TableRecord record, const Reply<TableView>& reply);
  /// Takes in a table that `insert_table` stored, once that is committed: listeners hear of it and
  /// its bots start.
  void announce(const TableRecord& record);

  void look(const std::string& id, UserId user, Reply<TableView> reply);
  void join(const std::string& id, const User& user, Reply<TableView> reply) {
    join(id, user, "", std::move(reply));
  }
  void join(const std::string& id, const User& user, const std::string& invite_key,
            Reply<TableView> reply);
  void act(const std::string& id, UserId user, const Move& move, Reply<TableView> reply);
  /// Like `act`, for a caller who watches the table and needs only its new revision.
  void act_briefly(const std::string& id, UserId user, const Move& move, Reply<int> reply);
  void depart(const std::string& id, UserId user, Seat seat, Departure departure,
              Reply<TableView> reply);
  void propose(const std::string& id, UserId user, const Proposal& proposal,
               Reply<TableView> reply);
  void switch_chat(const std::string& id, UserId user, bool on, Reply<TableView> reply);
  void stop(const std::string& id, UserId user, Reply<TableView> reply);
  void cancel_unjoined(const std::string& id, Time waiting_since);

  /// Gives `inspection` the table itself, secrets and all, if `user` may watch it.
  void inspect(const std::string& id, UserId user, Inspection inspection);
  /// For the club itself, which must ask the table's `audience` before it shows anything.
  void inspect(const std::string& id, Inspection inspection);

  /// Tells `notify` of the table as it is, and again after each change that `user` may see.
  [[nodiscard]] Subscription watch(const std::string& id, UserId user,
                                   std::function<void(const Result<TableView>&)> notify,
                                   std::function<void(const PresenceView&)> notify_presence = {});

  // Every request at a table, and every watch, is a sign of life from its user.
  void look_at_presence(const std::string& id, UserId user, const Reply<PresenceView>& reply);
  /// Acts on the absence of the person in the seat `absent`.
  void claim(const std::string& id, UserId user, Seat absent, const Reply<TableView>& reply);
  /// See `Presence`.
  [[nodiscard]] std::shared_ptr<void> attend_everywhere(UserId user) {
    return context_.presence.attend_everywhere(user);
  }

  /// Tells `listener` of what this process commits from now on. Events are hints, and the store is
  /// the truth: none comes from another process, or from a commit whose answer was lost.
  void listen(TableListener listener) { context_.listeners.push_back(std::move(listener)); }
  /// Runs `task` whenever a sweep finds that another process may have written to the store, which
  /// among peers is at every sweep.
  void on_written_elsewhere(std::function<void()> task);
  /// Since when no other process has written, as far as the last sweep could tell; else now.
  Time quiet_since() const;

  /// Turns the chat off at every table, for as long as this process runs.
  void forbid_chat() { context_.chat_forbidden = true; }
  /// Follows the club's own switch, and tells the watchers of a change.
  void set_chat_open(bool is_open);
  bool is_chat_allowed() const { return context_.is_chat_allowed(); }

  /// Drops idle tables, retries what failed and notices what other processes wrote.
  /// A long-running program calls this every `sweep_interval`.
  void sweep();
  /// Lets flags fall and restarts bots at any table, in memory or not. A server calls this every
  /// `tick_interval`, and while none does, clocks stand still.
  void keep_time() { context_.timekeeper.tick(); }

  /// Takes in the end of a game, or a departure from it, that was committed without its
  /// `LiveTable`.
  void announce_forfeit(const Table& table);
  /// To be called when the store has changed who `user` is or where they sit.
  void reload_tables_of(UserId user);

  /// How long built-in bots have thought at the ladder's tables since the last call.
  std::chrono::microseconds take_ladder_thinking() {
    return std::exchange(context_.ladder_thinking, {});
  }

  std::size_t in_memory() const { return live_.size(); }

private:
  /// Stores and announces a new table, within its maker's shares.
  void open(TableRecord fresh, const Reply<TableView>& reply);
  void submit(const std::string& id, LiveTable::Request request);
  /// Replies with the table as `user` sees it.
  Inspection showing(UserId user, Reply<TableView> reply) const;
  /// Replies once this node knows what the others do of who is at the table.
  void catch_up_on_presence(const std::string& id, UserId user, const Reply<>& reply);
  void wake(const std::string& id);
  /// Compares the watched tables with the store, all in one reading, and marks the rest stale.
  void look_for_news();
  void drop_idle(Time unused_since);
  /// Refuses only if memory is full of tables that are in use at this moment.
  Result<> make_room();
  Result<std::shared_ptr<LiveTable>> live_table(const std::string& id);
  /// Like `live_table`, whatever is in memory already.
  std::shared_ptr<LiveTable> adopt(const std::string& id, std::optional<Table> table = {});

  Services& services_;
  std::size_t most_in_memory_;
  TablesContext context_;
  std::unordered_map<std::string, std::shared_ptr<LiveTable>> live_;
  std::vector<std::function<void()>> when_written_elsewhere_;
  /// The last sweeps at which another process may have written, and at which none had.
  Time written_elsewhere_at_;
  Time quiet_at_;
  bool checking_store_ = false;
  /// Since the last sweep. It walks every table, so it is not done for every request.
  bool has_made_room_ = false;
  /// Set while the last `look_for_news` has failed.
  bool owes_look_ = false;
};

}  // namespace tabuleiro::club
