#pragma once

#include "table/table.hpp"

// What people, bots and the clock may do at a table. A command takes effect at once and returns the
// change to store; a refused command leaves the table as it was. Call `expire` before any other.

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

/// A decision that a bot owes the table.
struct BotDuty {
  /// The number that its first action will carry.
  int number = 0;
  BotTurn turn;
  BotTask task;
};

/// Makes a seed that depends on `secret` and `purpose`, and tells nothing about `secret`.
using KeyedHash = Seed (*)(const Seed& secret, std::string_view purpose);

/// Takes the first open seat; changes nothing for a user who is already seated. An invite-only
/// table seats only those who are `invited`.
Result<Change> join(Table& table, const User& user, Moment now, bool invited = false);
/// Repeating an accepted move succeeds and changes nothing.
Result<Change> act(Table& table, UserId user, const Move& move, Moment now);
/// At a table that is still waiting, the host cancels it and anyone else frees their seat.
/// Repeating a departure from a game changes nothing.
Result<Change> depart(Table& table, UserId user, Seat seat, Departure departure, Moment now);
Result<Change> switch_chat(Table& table, UserId user, bool on, Moment now);
/// Cancels the table for a maker who has no seat to cancel it from. Changes nothing once it is
/// over.
Result<Change> stop(Table& table, UserId user, Moment now);
/// Cancels the table if it has waited for players since `waiting_since` or before.
Result<Change> cancel_unjoined(Table& table, Time waiting_since, Moment now);

/// Does what the rules say for each seat whose time has run out, if any has.
Change expire(Table& table, Moment now);

/// The same for the same record and `hash`, so a bot plays alike after a restart and on every front
/// end.
BotDuty bot_duty(const Table& table, Seat seat, KeyedHash hash);
/// Plays a bot's plan up to its first refused action. Changes nothing if the seat has moved on.
Result<Change> play_plan(Table& table, Seat seat, int number, const std::vector<std::string>& plan,
                         Moment now);

}  // namespace tabuleiro::inline table
