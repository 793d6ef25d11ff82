#include "table/view.hpp"

#include "table/table.hpp"

namespace tabuleiro::inline table {
namespace {

OwnSeat own_seat(const Table& table, Seat seat) {
  OwnSeat own{seat, table.history().next_number(seat)};
  if (table.people_to_act().contains(seat)) {
    own.legal = table.history().match().legal_actions(seat);
  }
  own.may_offer = possible_offers(table, seat);
  return own;
}

// Between them, these two set all of a view that depends on who looks.

void show_game(const Table& table, TableView& view, Viewer viewer) {
  const MoveHistory& history = table.history();
  view.log.clear();
  if (table.hides_opening()) {
    view.position = table.kind().start(view.setup, table.record().seed)->view(viewer);
    return;
  }
  view.position = history.match().view(viewer);
  view.opening_length = static_cast<int>(history.opening().size());
  view.log.reserve(history.opening().size() + history.steps().size());
  view.log.assign(history.opening().begin(), history.opening().end());
  for (std::size_t step = 0; step < history.steps().size(); ++step) {
    if (!history.is_hidden_from(viewer, step)) {
      const Entry& entry = table.record().entries[history.steps()[step].entry];
      view.log.push_back({entry.seat, entry.action});
    }
  }
}

void show_rights(const Table& table, TableView& view, UserId user) {
  const Viewer viewer = table.seats_held_by(user);
  view.revision = table.revision_for(user);
  view.chat = table.chat_rights_of(user);
  const Audience rights = table.audience(user);
  view.may_stop = rights.stops;
  view.rematch = rights.learns_of_rematch ? table.offers().rematch() : "";
  view.settings.tournament = rights.learns_of_tournament ? table.record().settings.tournament : "";
  view.offers.clear();
  for (const Offers::Offer& offer : table.offers().open()) {
    if (offer.kind != OfferKind::rematch || rights.learns_of_rematch) {
      view.offers.push_back({offer.kind, offer.by, seats_awaited_by(table, offer)});
    }
  }
  view.mine.clear();
  for (const Seat seat : viewer.list()) {
    view.mine.push_back(own_seat(table, seat));
  }
}

}  // namespace

TableView view_of(const Table& table, UserId user, std::optional<Moment> now) {
  const TableRecord& record = table.record();
  const TableSettings& settings = record.settings;
  TableView view{.id = record.id,
                 .game = record.game,
                 .setup = record.setup,
                 .status = table.status(),
                 .to_act = table.to_act(),
                 .conclusion = table.conclusion(),
                 .rated = record.rated,
                 .settings = settings,
                 .notice = table.offers().notice(),
                 .imported = record.imported,
                 .stand_ins = table.stand_ins(),
                 .stopped = table.was_stopped(),
                 .start = record.start_board};
  if (table.conclusion()) {
    view.seed = record.seed;
  }
  if (settings.clock.is_set() || settings.no_show.count() > 0) {
    view.time = table.clock().view(now.value_or(table.last_active()).club_time());
    view.time->expired = table.expired();
  }
  view.seats.reserve(record.seats.size());
  for (Seat seat = 0; seat < std::ssize(record.seats); ++seat) {
    view.seats.push_back(table.occupant_now(seat));
    if (view.time && view.seats.back().kind == OccupantKind::bot) {
      view.time->left[seat].reset();
    }
  }
  show_game(table, view, table.seats_held_by(user));
  show_rights(table, view, user);
  return view;
}

void readdress(const Table& table, TableView& view, UserId user) {
  if (table.info().hidden) {
    show_game(table, view, table.seats_held_by(user));
  }
  show_rights(table, view, user);
}

Result<TableView> view_after(const Table& table, int actions) {
  return table.rewound_to(actions).map([&](const Table& earlier) {
    Viewer every_seat;
    for (Seat seat = 0; seat < std::ssize(earlier.record().seats); ++seat) {
      every_seat.insert(seat);
    }
    TableView view = view_of(earlier, nobody);
    view.position = earlier.history().match().view(every_seat);
    // Who may know is decided by the table as it is now, not as it was.
    if (!table.audience(nobody).learns_of_tournament) {
      view.settings.tournament.clear();
    }
    return view;
  });
}

}  // namespace tabuleiro::inline table
