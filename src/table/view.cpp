// The members of Table that decide who sees what.

#include <algorithm>

#include <fmt/format.h>

#include "runtime/secrets.hpp"
#include "table/table.hpp"

namespace tabuleiro::inline table {

Result<> Table::check_viewer(UserId user) const {
  if (audience(user).watches) {
    return {};
  }
  return refuse(codes::no_spectators, "this table is private and takes no spectators");
}

TableView Table::seen_by(UserId user, std::optional<Moment> now) const {
  const TableSettings& settings = record_.settings;
  TableView view{.id = record_.id,
                 .game = record_.game,
                 .setup = record_.setup,
                 .status = status(),
                 .to_act = to_act(),
                 .conclusion = conclusion_,
                 .rated = record_.rated,
                 .settings = settings,
                 .notice = notice_,
                 .imported = record_.imported,
                 .stand_ins = stand_ins_};
  if (conclusion_) {
    view.seed = record_.seed;
  }
  if (settings.clock.is_set() || settings.no_show.count() > 0) {
    view.time = clock_.view(now.value_or(active_).club_time());
    view.time->expired = expired_;
  }
  view.seats.reserve(record_.seats.size());
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    view.seats.push_back(occupant_now(seat));
    if (view.time && view.seats.back().kind == OccupantKind::bot) {
      view.time->left[seat].reset();
    }
  }
  show_game(view, seats_held_by(user));
  show_rights(view, user);
  return view;
}

void Table::readdress(TableView& view, UserId user) const {
  if (info().hidden) {
    show_game(view, seats_held_by(user));
  }
  show_rights(view, user);
}

void Table::show_game(TableView& view, Viewer viewer) const {
  view.position = history_.match().view(viewer);
  view.log.clear();
  view.log.reserve(history_.steps().size());
  for (std::size_t step = 0; step < history_.steps().size(); ++step) {
    if (!history_.is_hidden_from(viewer, step)) {
      const Entry& entry = record_.entries[history_.steps()[step].entry];
      view.log.push_back({entry.seat, entry.action});
    }
  }
}

void Table::show_rights(TableView& view, UserId user) const {
  const Viewer viewer = seats_held_by(user);
  view.revision = revision_for(user);
  view.chat = chat_rights_of(user);
  const Audience rights = audience(user);
  view.may_stop = rights.stops;
  view.rematch = rights.learns_of_rematch ? rematch_ : "";
  view.settings.tournament = rights.learns_of_tournament ? record_.settings.tournament : "";
  view.offers.clear();
  for (const Offer& offer : offers_) {
    if (offer.kind != OfferKind::rematch || rights.learns_of_rematch) {
      view.offers.push_back({offer.kind, offer.by, seats_awaited_by(offer)});
    }
  }
  view.invite_key = record_.settings.invite_only && rights.invites ? invite_key() : "";
  view.mine.clear();
  for (const Seat seat : viewer.list()) {
    view.mine.push_back(own_seat(seat));
  }
}

int Table::revision_for(UserId user) const {
  return static_cast<int>(record_.entries.size()) - history_.count_hidden_from(seats_held_by(user));
}

Result<TableView> Table::seen_after(int actions) const {
  if (!conclusion_ && info().hidden) {
    return refuse(codes::not_over, "a game with secrets can be replayed once it is over");
  }
  const auto& steps = history_.steps();
  if (actions < 0 || actions > std::ssize(steps)) {
    return refuse(codes::not_found, fmt::format("this game's steps are 0 to {}", steps.size()));
  }
  TableRecord earlier = record_;
  if (actions == 0 && !steps.empty()) {
    std::erase_if(earlier.entries, [](const Entry& each) { return each.kind != EntryKind::join; });
  } else if (actions < std::ssize(steps)) {
    earlier.entries.resize(steps[actions - 1].entry + 1);
  }
  return replay(*catalogue_, std::move(earlier)).map([this](Table&& table) {
    Viewer every_seat;
    for (Seat seat = 0; seat < std::ssize(table.record_.seats); ++seat) {
      every_seat.insert(seat);
    }
    table.history_.reveal_all();
    table.clock_.run({});
    TableView view = table.seen_by(nobody);
    view.position = table.history_.match().view(every_seat);
    // Who may know is decided by the table as it is now, not as it was.
    if (!audience(nobody).learns_of_tournament) {
      view.settings.tournament.clear();
    }
    return view;
  });
}

ChatRights Table::chat_rights_of(UserId user) const {
  const Audience rights = audience(user);
  return {.on = chat_on_,
          .may_read = rights.reads_chat,
          .may_write = chat_on_ && rights.writes_chat,
          .may_switch = rights.switches_chat};
}

std::optional<Seat> Table::seat_taken_by(UserId user) const {
  const auto taken = std::ranges::find(record_.seats, user, &Occupant::user);
  if (user == nobody || taken == record_.seats.end()) {
    return std::nullopt;
  }
  return static_cast<Seat>(taken - record_.seats.begin());
}

OwnSeat Table::own_seat(Seat seat) const {
  OwnSeat own{seat, history_.next_number(seat)};
  if (people_to_act().contains(seat)) {
    own.legal = history_.match().legal_actions(seat);
  }
  for (const OfferKind kind : {OfferKind::draw, OfferKind::takeback, OfferKind::rematch}) {
    if (!stand_ins_.contains(seat) && find_offer(kind) == nullptr &&
        obstacle_to(kind, seat).empty()) {
      own.may_offer.push_back(kind);
    }
  }
  return own;
}

Viewer Table::seats_held_by(UserId user) const {
  Viewer seats;
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    if (user != nobody && record_.seats[seat].user == user && occupant_now(seat).user == user) {
      seats.insert(seat);
    }
  }
  return seats;
}

std::string Table::invite_key() const {
  constexpr std::size_t digits = 20;
  return to_hex(derive_seed(record_.seed, "invite")).substr(0, digits);
}

}  // namespace tabuleiro::inline table
