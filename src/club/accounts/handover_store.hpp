#pragma once

#include "club/services/locks.hpp"
#include "table/record.hpp"

namespace tabuleiro::club {

struct HeldSeat {
  TableKey table = 0;
  Seat seat = 0;
  std::string name;
};

/// The part of a `Store` that finds and moves what a user holds, for `handover.hpp`.
class HandoverStore {
public:
  virtual ~HandoverStore() = default;

  /// All that the guest holds, and what the player needs to take it over. The other methods leave
  /// it to their caller to require these.
  virtual Locks locks_for(UserId guest, UserId player) = 0;

  /// The ids of the tournaments that the user hosts or has joined.
  virtual std::vector<std::string> tournaments_of(UserId user) = 0;
  /// By table, then by seat.
  virtual std::vector<HeldSeat> seats_of(UserId user) = 0;
  /// The names on the user's entries and seek.
  virtual std::vector<std::string> names_away_from_tables(UserId user) = 0;
  /// The ids of the user's finished tables at which a rematch is on offer.
  virtual std::vector<std::string> rematches_on_offer(UserId user) = 0;

  /// Tells copies of the tables at which the user sits that they are out of date.
  virtual void note_reseating(UserId user) = 0;
  /// Leaves the guest's seats at finished tables to nobody, under the names they have. Spared are
  /// the tables that `player` was not at and that lead on: to a rematch on offer, or to an entry of
  /// the player's.
  virtual void leave_finished_seats(UserId guest, UserId player) = 0;
  /// Hands over every seat, the guest's lines at those tables and at unfinished ones, the tables
  /// that they made, and their seek unless the player has a newer one. Lines and seek take the
  /// player's nickname. The guest's device is forgotten.
  /// Reports by the guest and of the guest pass too.
  virtual void move_to_player(UserId guest, const User& player) = 0;

  virtual void rename_seat(const HeldSeat& seat) = 0;
  /// Gives the user's name to all their lines and to their seek.
  virtual void rename_lines_and_seek(const User& user) = 0;
  virtual void erase_seek_of(UserId user) = 0;
  /// Those sent and those received.
  virtual void erase_challenges_of(UserId user) = 0;
};

}  // namespace tabuleiro::club
