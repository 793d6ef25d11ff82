#pragma once

#include <array>
#include <cstdint>

#include "table/view.hpp"

// Draws, takebacks and rematches, each of which needs every person's consent.

namespace tabuleiro::inline table {

/// The offers that stand at a table, and what came of the earlier ones.
class Offers {
public:
  struct Offer {
    OfferKind kind;
    Seat by;
    SeatSet agreed;
  };

  /// Takes an `offer`, `accept` or `decline` entry, if it fits the offers that stand.
  Result<> enter(const Entry& entry);
  /// Takes the `draw`, `takeback` or `rematch` entry that an offer led to.
  void settle(const Entry& entry);
  void lapse(OfferKind kind);
  /// An action answers the other seats' offers, and outdates any takeback.
  void lapse_after_action_of(Seat seat);
  void lapse_all() { open_.clear(); }

  const std::vector<Offer>& open() const { return open_; }
  /// Null if none of that kind stands.
  const Offer* find(OfferKind kind) const;
  int count_made(Seat seat, OfferKind kind) const {
    return made_[seat][static_cast<std::size_t>(kind)];
  }
  /// The latest.
  const std::optional<Notice>& notice() const { return notice_; }
  /// The id of the table's rematch, or empty.
  const std::string& rematch() const { return rematch_; }

private:
  void give_notice(const Entry& entry);

  std::vector<Offer> open_;
  /// By seat and kind.
  std::array<std::array<std::uint8_t, 3>, max_seats> made_{};
  std::optional<Notice> notice_;
  std::string rematch_;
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

/// A command, as in commands.hpp. An offer takes effect in the change that makes it unanimous; if
/// that opens a new table, it gets the identity `rematch`.
Result<Change> propose(Table& table, UserId user, const Proposal& proposal, Moment now,
                       const TableIdentity& rematch);

/// What `seat` could offer now.
std::vector<OfferKind> possible_offers(const Table& table, Seat seat);
SeatSet seats_awaited_by(const Table& table, const Offers::Offer& offer);

}  // namespace tabuleiro::inline table
