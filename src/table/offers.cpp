// The members of Table that judge offers of a draw, a takeback or a rematch.

#include <algorithm>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "table/request.hpp"
#include "table/table.hpp"

namespace tabuleiro::inline table {
namespace {

bool was_removed(const Occupant& occupant) {
  return occupant.kind == OccupantKind::person && occupant.user == nobody;
}

}  // namespace

Result<Change> Table::propose(UserId user, const Proposal& proposal, Moment now) {
  const auto [seat, kind, stance, number] = proposal;
  if (const auto held = check_holder(user, seat); !held) {
    return refuse(held.error());
  }
  if (!seats_held_by(user).contains(seat)) {
    return refuse(codes::not_your_seat, "you left this seat, and a bot now plays it");
  }
  if (stand_ins_.contains(seat)) {
    return refuse(codes::not_allowed, "a bot was playing for you");
  }
  const Offer* const open = find_offer(kind);
  if (stance == Stance::decline) {
    return open != nullptr ? append(EntryKind::decline, seat, now, name_of(kind)) : Change{};
  }
  const bool drawn = conclusion_ && conclusion_->ending == Ending::agreement;
  if ((kind == OfferKind::draw && drawn) || (kind == OfferKind::rematch && !rematch_.empty())) {
    return Change{};
  }
  if (kind == OfferKind::takeback && stance == Stance::offer) {
    if (history_.entry_numbered(seat, number) == MoveHistory::skipped) {
      return Change{};
    }
    if (number != history_.next_number(seat)) {
      return refuse(codes::wrong_number, fmt::format("this seat's next number is {}, not {}",
                                                     history_.next_number(seat), number));
    }
  }
  if (open != nullptr) {
    return seats_awaited_by(*open).contains(seat) ? agree(*open, seat, now) : Change{};
  }
  if (kind == OfferKind::rematch && std::ranges::any_of(record_.seats, was_removed)) {
    return refuse(codes::not_allowed, std::string(obstacle_to_rematch()));
  }
  if (stance == Stance::accept) {
    return refuse(codes::no_offer, fmt::format("no {} is on offer", name_of(kind)));
  }
  if (const std::string_view obstacle = obstacle_to(kind, seat); !obstacle.empty()) {
    return refuse(codes::not_allowed, std::string(obstacle));
  }
  return agree({kind, seat, {}}, seat, now);
}

Result<Change> Table::agree(Offer offer, Seat seat, Moment now) {
  const EntryKind word = offer.agreed.empty() ? EntryKind::offer : EntryKind::accept;
  offer.agreed.insert(seat);
  if (!seats_awaited_by(offer).empty()) {
    return append(word, seat, now, name_of(offer.kind));
  }
  std::optional<TableRecord> rematch;
  if (offer.kind == OfferKind::rematch) {
    auto record = new_rematch(now);
    if (!record) {
      return refuse(record.error());
    }
    rematch = std::move(*record);
  }
  const std::size_t first_number = record_.entries.size();
  write(word, seat, now, name_of(offer.kind));
  if (rematch) {
    write(EntryKind::rematch, offer.by, now, rematch->id);
  } else {
    write(offer.kind == OfferKind::draw ? EntryKind::draw : EntryKind::takeback, offer.by, now);
  }
  Change change = change_since(first_number);
  change.rematch = std::move(rematch);
  return change;
}

std::string_view Table::obstacle_to(OfferKind kind, Seat seat) const {
  if (!record_.settings.offers) {
    return "this table takes no offers";
  }
  if (kind != OfferKind::draw && !record_.settings.tournament.empty()) {
    return "a tournament game has no takeback or rematch";
  }
  if (offers_made_[seat][static_cast<std::size_t>(kind)] >= most_offers_of_a_kind) {
    return "this seat has made all the offers of that kind that one table allows";
  }
  if (kind == OfferKind::rematch) {
    return obstacle_to_rematch();
  }
  if (status() != TableStatus::playing) {
    return "the game is not being played";
  }
  if (kind == OfferKind::draw) {
    const auto people = std::ranges::count(record_.seats, OccupantKind::person, &Occupant::kind);
    const bool duel = info().seats == 2 && info().leaver == Leaver::forfeits;
    return duel && people == 2 ? "" : "a draw is agreed between two people, in a game for two";
  }
  if (info().simultaneous) {
    return "a game in which seats act at once has no takeback";
  }
  return history_.can_take_back(seat)
             ? ""
             : "this seat has not acted since the last chance, reveal, time-out or departure";
}

std::string_view Table::obstacle_to_rematch() const {
  if (!conclusion_ || conclusion_->ending == Ending::cancelled) {
    return "a rematch follows a game that was played to an end";
  }
  if (!rematch_.empty()) {
    return "this table already has its rematch";
  }
  return std::ranges::any_of(record_.seats, was_removed) ? "a player has left the club" : "";
}

void Table::lapse_impossible_rematch() {
  if (std::ranges::any_of(record_.seats, was_removed)) {
    std::erase_if(offers_, [](const Offer& offer) { return offer.kind == OfferKind::rematch; });
  }
}

const Table::Offer* Table::find_offer(OfferKind kind) const {
  const auto found = std::ranges::find(offers_, kind, &Offer::kind);
  return found == offers_.end() ? nullptr : &*found;
}

SeatSet Table::seats_awaited_by(const Offer& offer) const {
  const std::vector<Seat> agreed = offer.agreed.list();
  SeatSet awaited;
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    const Occupant occupant = occupant_now(seat);
    const auto is_theirs = [&](Seat other) { return record_.seats[other].user == occupant.user; };
    if (occupant.kind == OccupantKind::person && !stand_ins_.contains(seat) &&
        std::ranges::none_of(agreed, is_theirs)) {
      awaited.insert(seat);
    }
  }
  return awaited;
}

Result<TableRecord> Table::new_rematch(Moment now) const {
  const int seats = static_cast<int>(record_.seats.size());
  TableRequest request{record_.game, {}, record_.setup, record_.rated, record_.settings};
  for (Seat seat = 0; seat < seats; ++seat) {
    const Seat before = (seat + 1) % seats;
    const Occupant occupant = occupant_now(before);
    const bool stands_in =
        occupant.kind != record_.seats[before].kind || stand_ins_.contains(before);
    request.seats.push_back(stands_in ? Occupant::bot(stand_in_level) : occupant);
  }
  if (const auto host = record_.settings.host) {
    request.settings.host = (*host + seats - 1) % seats;
  }
  request.settings.chat = chat_on_;
  return new_record(*catalogue_, std::move(request), now);
}

}  // namespace tabuleiro::inline table
