#pragma once

#include "game/catalogue.hpp"
#include "table/audience.hpp"
#include "table/clock.hpp"
#include "table/history.hpp"

namespace tabuleiro::inline table {

/// An action as a seat sends it.
struct Move {
  Seat seat = 0;
  /// The seat's next number, which rises with each of its actions and with each takeback.
  int number = 0;
  std::string action;
};

/// How a person gives up a seat before the end.
enum class Departure {
  resignation,
  /// Their link was lost or they went silent.
  walkover,
  /// The game is dropped and counts for nobody. Not offered to remote players.
  cancellation,
};

enum class Stance { offer, accept, decline };

/// What a seat says about a draw, a takeback or a rematch.
struct Proposal {
  Seat seat = 0;
  OfferKind kind = OfferKind::draw;
  Stance stance = Stance::offer;
  /// In an offer of a takeback, the seat's next number, so that a retry undoes nothing more.
  int number = 0;
};

/// A decision that a bot owes the table.
struct BotDuty {
  /// The number that its first action will carry.
  int number = 0;
  BotTurn turn;
  BotTask task;
};

/// Runs one match of any game: who sits where, who may do what, and who may see what.
/// It does no I/O. A command takes effect at once and returns the change to store; a refused
/// command leaves the table as it was. Call `expire` before any other command.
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
  /// Adds an entry that was made elsewhere, if the rules allow it. Clocks are not consulted.
  Result<> enter(Entry entry);

  /// Takes the first open seat; changes nothing for a user who is already seated. An invite-only
  /// table needs its `key`.
  Result<Change> join(const User& user, Moment now, std::string_view key = {});
  /// Repeating an accepted move succeeds and changes nothing.
  Result<Change> act(UserId user, const Move& move, Moment now);
  /// At a table that is still waiting, the host cancels it and anyone else frees their seat.
  /// Repeating a departure from a game changes nothing.
  Result<Change> depart(UserId user, Seat seat, Departure departure, Moment now);
  /// An offer takes effect in the change that makes it unanimous.
  Result<Change> propose(UserId user, const Proposal& proposal, Moment now);
  Result<Change> switch_chat(UserId user, bool on, Moment now);
  /// Cancels the table for a maker who has no seat to cancel it from. Changes nothing once it is
  /// over.
  Result<Change> stop(UserId user, Moment now);
  /// Cancels the table if it has waited for players since `waiting_since` or before.
  Result<Change> cancel_unjoined(Time waiting_since, Moment now);

  /// Does what the rules say for each seat whose time has run out, if any has.
  Change expire(Moment now);

  /// The seats at which a bot is to act.
  SeatSet bots_to_act() const;
  /// The first person who still plays their seat, if any does.
  std::optional<UserId> first_person() const;
  /// The seats of people who play here from afar with another person, until the game is over.
  SeatSet seats_of_company() const;
  /// The seats at which a bot plays until their person returns.
  SeatSet stand_ins() const { return stand_ins_; }
  bool has_departed(Seat seat) const { return departed_.contains(seat); }
  Viewer seats_held_by(UserId user) const;
  const GameInfo& info() const { return kind_->info(); }
  /// The same for the same record, so a bot plays alike after a restart and on every front end.
  BotDuty bot_duty(Seat seat) const;
  /// Plays a bot's plan up to its first refused action. Changes nothing if the seat has moved on.
  Result<Change> play_plan(Seat seat, int number, const std::vector<std::string>& plan, Moment now);

  /// Refuses a spectator at a table that takes none. Ask this before showing anything.
  Result<> check_viewer(UserId user) const;
  /// Without `now`, the clocks are as the last entry left them.
  TableView seen_by(UserId user, std::optional<Moment> now = {}) const;
  /// Turns another user's view of the table as it is now into `user`'s, which is quicker than
  /// making one.
  void readdress(TableView& view, UserId user) const;
  /// Equals `seen_by(user).revision`.
  int revision_for(UserId user) const;
  /// The table after so many actions, with every seat's side in view. Refused while that could
  /// tell a secret.
  Result<TableView> seen_after(int actions) const;
  Audience audience(UserId user) const { return audience_of(record_, status(), user); }
  ChatRights chat_rights_of(UserId user) const;
  /// The first seat that `user` took, even if they have left it.
  std::optional<Seat> seat_taken_by(UserId user) const;

  TableStatus status() const;
  TableProgress progress() const;
  const std::optional<Conclusion>& conclusion() const { return conclusion_; }
  const TableRecord& record() const { return record_; }
  const MoveHistory& history() const { return history_; }
  /// The log from `first_number` on, which must hold an entry, as one change.
  Change change_since(std::size_t first_number) const;

private:
  struct Offer {
    OfferKind kind;
    Seat by;
    SeatSet agreed;
  };

  Table(const Catalogue& catalogue, const GameKind& kind, TableRecord record);

  // table_entries.cpp: what each entry does. `enter` is the one path by which a table changes.
  Result<> apply(Entry& entry);
  Result<> apply_action(Entry& entry);
  Result<> apply_lateness(const Entry& entry);
  Result<> apply_absence(const Entry& entry);
  Result<> apply_proposal(const Entry& entry);
  Result<> apply_agreement(const Entry& entry);
  void leave(SeatSet leavers, Ending ending);
  void conclude(Ending ending, const Outcome& outcome);
  void give_notice(const Entry& entry);
  /// Enters what the table itself has decided, which the rules cannot refuse.
  void write(EntryKind kind, Seat seat, Moment now, std::string action = {});

  // table_time.cpp
  void run_out_of_time(Seat seat, Moment now);
  void time_out(Seat seat, Moment now);

  // table_offers.cpp
  /// Why `seat` may not make such an offer now; empty if it may.
  std::string_view obstacle_to(OfferKind kind, Seat seat) const;
  std::string_view obstacle_to_rematch() const;
  /// Drops an offer of a rematch if one of the people is no longer there to play it.
  void lapse_impossible_rematch();
  const Offer* find_offer(OfferKind kind) const;
  SeatSet seats_awaited_by(const Offer& offer) const;
  Result<Change> agree(Offer offer, Seat seat, Moment now);
  Result<TableRecord> new_rematch(Moment now) const;

  /// Enters an entry and returns it as a change.
  Result<Change> append(EntryKind kind, Seat seat, Moment now, std::string action = {});
  Result<> check_playing() const;
  Result<> check_holder(UserId user, Seat seat) const;
  bool is_host(UserId user) const;
  Occupant occupant_now(Seat seat) const;
  OwnSeat own_seat(Seat seat) const;
  /// Between them, these two set all of a view that depends on who looks.
  void show_game(TableView& view, Viewer viewer) const;
  void show_rights(TableView& view, UserId user) const;
  SeatSet to_act() const;
  /// The seats to act at which no bot will.
  SeatSet people_to_act() const;
  std::string invite_key() const;

  const Catalogue* catalogue_;
  const GameKind* kind_;
  TableRecord record_;
  MoveHistory history_;
  TableClock clock_;
  SeatSet departed_;
  SeatSet stand_ins_;
  /// The seats that ran out of time, and whose present turn is being finished for them.
  SeatSet overdue_;
  /// The seats that have not ended a turn themselves since they ran out of time.
  SeatSet expired_;
  std::vector<Offer> offers_;
  /// How many offers each seat has made of each kind.
  std::array<std::array<std::uint8_t, 3>, max_seats> offers_made_{};
  std::optional<Notice> notice_;
  std::string rematch_;
  bool chat_on_;
  int chat_switches_ = 0;
  /// When the last entry that everyone may see was made, and the length of the log up to it.
  Moment active_;
  std::size_t public_length_ = 0;
  std::optional<Conclusion> conclusion_;
  /// The length of the log when the game ended.
  std::size_t concluded_length_ = 0;
};

}  // namespace tabuleiro::inline table
