#include "table/offers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "table/request.hpp"
#include "table/table.hpp"

namespace tabuleiro::inline table {
namespace {

/// Why no rematch may be offered now; empty if one may.
std::string_view obstacle_to_rematch(const Table& table) {
  if (!table.conclusion() || table.conclusion()->ending == Ending::cancelled) {
    return "a rematch follows a game that was played to an end";
  }
  if (table.record().settings.opening == OpeningKind::position) {
    // The club must be asked again whether that position may be practised.
    return "a game from a chosen position has no rematch; make a new table from it";
  }
  if (!table.offers().rematch().empty()) {
    return "this table already has its rematch";
  }
  return table.record().has_removed_player() ? "a player has left the club" : "";
}

/// Why `seat` may not make such an offer now; empty if it may.
std::string_view obstacle_to(const Table& table, OfferKind kind, Seat seat) {
  if (!table.record().settings.offers) {
    return "this table takes no offers";
  }
  if (kind != OfferKind::draw && !table.record().settings.tournament.empty()) {
    return "a tournament game has no takeback or rematch";
  }
  if (table.offers().count_made(seat, kind) >= Table::most_offers_of_a_kind) {
    return "this seat has made all the offers of that kind that one table allows";
  }
  if (kind == OfferKind::rematch) {
    return obstacle_to_rematch(table);
  }
  if (table.status() != TableStatus::playing) {
    return "the game is not being played";
  }
  if (kind == OfferKind::draw) {
    const auto people =
        std::ranges::count(table.record().seats, OccupantKind::person, &Occupant::kind);
    const bool duel = table.info().seats == 2 && table.info().leaver == Leaver::forfeits;
    return duel && people == 2 ? "" : "a draw is agreed between two people, in a game for two";
  }
  if (table.info().simultaneous) {
    return "a game in which seats act at once has no takeback";
  }
  return table.history().can_take_back(seat)
             ? ""
             : "this seat has not acted since the last chance, reveal, time-out or departure";
}

Result<TableRecord> new_rematch(const Table& table, Moment now, const TableIdentity& identity) {
  const TableRecord& record = table.record();
  const int seats = static_cast<int>(record.seats.size());
  TableRequest request{record.game, {}, record.setup, record.rated, record.settings};
  for (Seat seat = 0; seat < seats; ++seat) {
    const Seat before = (seat + 1) % seats;
    const Occupant occupant = table.occupant_now(before);
    const bool stands_in =
        occupant.kind != record.seats[before].kind || table.stand_ins().contains(before);
    request.seats.push_back(stands_in ? Occupant::bot(Table::stand_in_level) : occupant);
  }
  const auto people = std::ranges::count(request.seats, OccupantKind::person, &Occupant::kind);
  request.rated = request.rated && people >= 2;
  if (const auto host = record.settings.host) {
    request.settings.host = (*host + seats - 1) % seats;
  }
  request.settings.chat = table.is_chat_on();
  return new_record(table.catalogue(), std::move(request), now, identity);
}

Result<Change> agree(Table& table, Offers::Offer offer, Seat seat, Moment now,
                     const TableIdentity& identity) {
  const EntryKind word = offer.agreed.empty() ? EntryKind::offer : EntryKind::accept;
  offer.agreed.insert(seat);
  if (!seats_awaited_by(table, offer).empty()) {
    return table.append(word, seat, now, name_of(offer.kind));
  }
  std::shared_ptr<TableRecord> rematch;
  if (offer.kind == OfferKind::rematch) {
    auto record = new_rematch(table, now, identity);
    if (!record) {
      return refuse(record.error());
    }
    rematch = std::make_shared<TableRecord>(std::move(*record));
  }
  const std::size_t first_number = table.record().entries.size();
  table.write(word, seat, now, name_of(offer.kind));
  if (rematch) {
    table.write(EntryKind::rematch, offer.by, now, rematch->id);
  } else {
    table.write(offer.kind == OfferKind::draw ? EntryKind::draw : EntryKind::takeback, offer.by,
                now);
  }
  Change change = table.change_since(first_number);
  change.rematch = std::move(rematch);
  return change;
}

}  // namespace

Result<> Offers::enter(const Entry& entry) {
  const auto kind = enum_named<OfferKind>(entry.action);
  const auto standing = std::ranges::find(open_, kind, &Offer::kind);
  if (!kind || (standing == open_.end()) != (entry.kind == EntryKind::offer)) {
    return refuse(codes::no_offer, "that does not fit the offers that stand");
  }
  if (entry.kind == EntryKind::offer) {
    open_.push_back({*kind, entry.seat, {entry.seat}});
    ++made_[entry.seat][static_cast<std::size_t>(*kind)];
  } else if (entry.kind == EntryKind::accept) {
    standing->agreed.insert(entry.seat);
  } else {
    if (standing->by != entry.seat) {
      give_notice(entry);
    }
    open_.erase(standing);
  }
  return {};
}

void Offers::settle(const Entry& entry) {
  if (entry.kind == EntryKind::takeback) {
    give_notice(entry);
  } else if (entry.kind == EntryKind::rematch) {
    rematch_ = entry.action;
  }
  lapse_all();
}

void Offers::lapse(OfferKind kind) {
  std::erase_if(open_, [&](const Offer& offer) { return offer.kind == kind; });
}

void Offers::lapse_after_action_of(Seat seat) {
  std::erase_if(open_, [&](const Offer& offer) {
    return offer.kind == OfferKind::takeback || offer.by != seat;
  });
}

const Offers::Offer* Offers::find(OfferKind kind) const {
  const auto found = std::ranges::find(open_, kind, &Offer::kind);
  return found == open_.end() ? nullptr : &*found;
}

void Offers::give_notice(const Entry& entry) {
  const int number = notice_ ? notice_->number + 1 : 1;
  notice_ = Notice{number, entry.kind, entry.seat, enum_named<OfferKind>(entry.action)};
}

Result<Change> propose(Table& table, UserId user, const Proposal& proposal, Moment now,
                       const TableIdentity& rematch) {
  const auto [seat, kind, stance, number] = proposal;
  if (const auto held = table.check_holder(user, seat); !held) {
    return refuse(held.error());
  }
  if (!table.seats_held_by(user).contains(seat)) {
    return refuse(codes::not_your_seat, "you left this seat, and a bot now plays it");
  }
  if (table.stand_ins().contains(seat)) {
    return refuse(codes::not_allowed, "a bot was playing for you");
  }
  const Offers::Offer* const open = table.offers().find(kind);
  if (stance == Stance::decline) {
    return open != nullptr ? table.append(EntryKind::decline, seat, now, name_of(kind)) : Change{};
  }
  const bool drawn = table.conclusion() && table.conclusion()->ending == Ending::agreement;
  if ((kind == OfferKind::draw && drawn) ||
      (kind == OfferKind::rematch && !table.offers().rematch().empty())) {
    return Change{};
  }
  if (kind == OfferKind::takeback && stance == Stance::offer) {
    if (table.history().entry_numbered(seat, number) == MoveHistory::skipped) {
      return Change{};
    }
    if (number != table.history().next_number(seat)) {
      return refuse(codes::wrong_number, fmt::format("this seat's next number is {}, not {}",
                                                     table.history().next_number(seat), number));
    }
  }
  if (open != nullptr) {
    return seats_awaited_by(table, *open).contains(seat) ? agree(table, *open, seat, now, rematch)
                                                         : Change{};
  }
  if (kind == OfferKind::rematch && table.record().has_removed_player()) {
    return refuse(codes::not_allowed, std::string(obstacle_to_rematch(table)));
  }
  if (stance == Stance::accept) {
    return refuse(codes::no_offer, fmt::format("no {} is on offer", name_of(kind)));
  }
  if (const std::string_view obstacle = obstacle_to(table, kind, seat); !obstacle.empty()) {
    return refuse(codes::not_allowed, std::string(obstacle));
  }
  return agree(table, {kind, seat, {}}, seat, now, rematch);
}

std::vector<OfferKind> possible_offers(const Table& table, Seat seat) {
  std::vector<OfferKind> kinds;
  for (const OfferKind kind : {OfferKind::draw, OfferKind::takeback, OfferKind::rematch}) {
    if (!table.stand_ins().contains(seat) && table.offers().find(kind) == nullptr &&
        obstacle_to(table, kind, seat).empty()) {
      kinds.push_back(kind);
    }
  }
  return kinds;
}

SeatSet seats_awaited_by(const Table& table, const Offers::Offer& offer) {
  const std::vector<Seat> agreed = offer.agreed.list();
  SeatSet awaited;
  for (Seat seat = 0; seat < std::ssize(table.record().seats); ++seat) {
    const Occupant occupant = table.occupant_now(seat);
    const auto is_theirs = [&](Seat other) {
      return table.record().seats[other].user == occupant.user;
    };
    if (occupant.kind == OccupantKind::person && !table.stand_ins().contains(seat) &&
        std::ranges::none_of(agreed, is_theirs)) {
      awaited.insert(seat);
    }
  }
  return awaited;
}

}  // namespace tabuleiro::inline table
