#pragma once

#include "game/catalogue.hpp"
#include "table/audience.hpp"
#include "table/clock.hpp"
#include "table/history.hpp"
#include "table/offers.hpp"

namespace tabuleiro::inline table {

/// One match of any game with its seats, clocks and offers: what a record's log adds up to. It
/// changes only by taking an entry, live or in replay, and does no I/O.
///
/// Who may add which entry is judged in commands.hpp, offers.hpp and absence.hpp, and who may see
/// what in view.hpp.
class Table {
public:
  /// The level of the bot that stands in for someone who leaves or runs out of time.
  static constexpr int stand_in_level = 5;
  /// A bot that has not moved after this long may have gone down with its server.
  static constexpr std::chrono::seconds bot_patience{2};
  // These keep a log from growing without end.
  static constexpr int most_actions_a_turn = 300;
  static constexpr int most_offers_of_a_kind = 100;
  static constexpr int most_chat_switches = 100;
  static constexpr int most_entries_before_the_start = 200;

  /// Rebuilds a table by replaying its log. `catalogue` must outlive the table.
  static Result<Table> replay(const Catalogue& catalogue, TableRecord record);
  /// The table after so many actions, the opening's among them, with its secrets out and its clocks
  /// stopped. Refused while that could tell a secret.
  Result<Table> rewound_to(int actions) const;

  /// Adds an entry if the rules allow it. Clocks are not consulted.
  Result<> enter(Entry entry);
  /// Enters an entry and returns it as a change.
  Result<Change> append(EntryKind kind, Seat seat, Moment now, std::string action = {});
  /// Enters what a command has decided and the rules cannot refuse. Throws if they do.
  void write(EntryKind kind, Seat seat, Moment now, std::string action = {});
  /// Gives a seat of a waiting table to a person, or opens it again.
  Result<Change> reseat(Seat seat, const Occupant& occupant, Moment now);
  /// The log from `first_number` on, as one change.
  Change change_since(std::size_t first_number) const;

  const Catalogue& catalogue() const { return *catalogue_; }
  const GameKind& kind() const { return *kind_; }
  const GameInfo& info() const { return kind_->info(); }
  const TableRecord& record() const { return record_; }
  const MoveHistory& history() const { return history_; }
  const TableClock& clock() const { return clock_; }
  const Offers& offers() const { return offers_; }
  const std::optional<Conclusion>& conclusion() const { return conclusion_; }
  /// Whether it was an admin who cancelled the game.
  bool was_stopped() const;
  TableStatus status() const;
  /// Whether its opening is still a secret from everyone.
  bool hides_opening() const;
  TableProgress progress() const;
  /// When the last entry that everyone may see was made.
  Moment last_active() const { return active_; }
  bool is_chat_on() const { return chat_on_; }
  int chat_switches() const { return chat_switches_; }

  SeatSet to_act() const;
  /// Those of `to_act` at which no bot will act.
  SeatSet people_to_act() const;
  SeatSet bots_to_act() const;
  /// The seats at which a bot plays until their person returns.
  SeatSet stand_ins() const { return stand_ins_; }
  /// The seats that ran out of time, and whose present turn is being finished for them.
  SeatSet overdue() const { return overdue_; }
  /// The seats that have not ended a turn themselves since they ran out of time.
  SeatSet expired() const { return expired_; }
  bool has_departed(Seat seat) const { return departed_.contains(seat); }
  /// The seats of people who play here from afar with another person, until the game is over.
  SeatSet seats_of_company() const;
  /// The record's occupant, or the bot that took over when they left.
  Occupant occupant_now(Seat seat) const;
  /// The first person who still plays their seat, if any does.
  std::optional<UserId> first_person() const;

  Viewer seats_held_by(UserId user) const;
  /// The first seat that `user` took, even if they have left it.
  std::optional<Seat> seat_taken_by(UserId user) const;
  /// Refuses unless `user` took that seat.
  Result<> check_holder(UserId user, Seat seat) const;
  /// Refuses a spectator at a table that takes none. Ask this before showing anything.
  Result<> check_viewer(UserId user) const;
  Audience audience(UserId user) const { return audience_of(record_, status(), user); }
  ChatRights chat_rights_of(UserId user) const;
  /// The number of entries that `user` may know of.
  int revision_for(UserId user) const;

private:
  Table(const Catalogue& catalogue, const GameKind& kind, TableRecord record, TableStart start);

  Result<> apply(Entry& entry);
  Result<> apply_action(Entry& entry);
  Result<> apply_lateness(const Entry& entry);
  Result<> apply_absence(const Entry& entry);
  Result<> apply_agreement(const Entry& entry);
  void leave(SeatSet leavers, Ending ending);
  void conclude(Ending ending, const Outcome& outcome);

  const Catalogue* catalogue_;
  const GameKind* kind_;
  TableRecord record_;
  MoveHistory history_;
  TableClock clock_;
  Offers offers_;
  SeatSet departed_;
  SeatSet stand_ins_;
  SeatSet overdue_;
  SeatSet expired_;
  bool chat_on_;
  int chat_switches_ = 0;
  Moment active_;
  /// The length of the log up to the last entry that everyone may see.
  std::size_t public_length_ = 0;
  std::optional<Conclusion> conclusion_;
  /// The length of the log when the game ended.
  std::size_t concluded_length_ = 0;
};

}  // namespace tabuleiro::inline table
