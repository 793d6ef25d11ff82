#include "frontends/arena/position.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontends/arena/game.hpp"
#include "table/json.hpp"
#include "table/view.hpp"

namespace tabuleiro::arena {
namespace {

/// The table as it was set for the game. Seats of one name were one entrant's.
Result<Table> set_table_again(const Table& saved) {
  const TableRecord& record = saved.record();
  if (!record.starts_as_usual()) {
    return refuse(codes::bad_record, "this game was not played in the arena");
  }
  const bool has_two = record.seats.size() > 2 && record.seats[0].name == record.seats[2].name;
  std::vector<Entrant> entrants(has_two ? 2 : record.seats.size());
  GamePlan plan{.kind = &saved.kind(), .options = record.setup, .seed = record.seed};
  for (Entrant& entrant : entrants) {
    const Occupant& seat = record.seats[plan.entrants.size()];
    entrant.name = seat.name;
    entrant.protocol = seat.kind == OccupantKind::bot ? Protocol::built_in : Protocol::json_lines;
    entrant.level = seat.bot_level;
    plan.entrants.push_back(&entrant);
  }
  return set_table(saved.catalogue(), plan).and_then([&](const Table& fresh) {
    TableRecord start = fresh.record();
    start.rules_version = record.rules_version;
    start.chance_version = record.chance_version;
    return Table::replay(saved.catalogue(), std::move(start));
  });
}

/// Whom the arena asks for `next`; nobody if a built-in bot acts, or if `next` answers no question.
UserId asked_for(const Table& table, const Entry& next) {
  const Seat seat = table.to_act().list().front();
  const UserId user = table.record().seats[seat].user;
  const bool is_theirs = table.record().seats[next.seat].user == user;
  return is_theirs && table.people_to_act().contains(seat) ? user : nobody;
}

}  // namespace

Result<std::string> line_sent(const Table& saved, std::optional<int> after) {
  Result<Table> table = set_table_again(saved);
  if (!table) {
    return refuse(table.error());
  }
  std::vector<int> turns;
  for (const Entry& entry : saved.record().entries) {
    const int played = static_cast<int>(table->history().steps().size());
    if (const UserId user = asked_for(*table, entry); user != nobody) {
      if (after ? played == *after : entry.kind != EntryKind::action) {
        return json_text(view_of(*table, user));
      }
      // A forfeiter with two seats leaves each in an entry of its own, but was asked once.
      if (turns.empty() || turns.back() != played) {
        turns.push_back(played);
      }
    }
    if (const Result<> entered = table->enter(entry); !entered) {
      return refuse(entered.error());
    }
  }
  return refuse(codes::not_found, turns.empty()
                                      ? "no program was asked anything in this game"
                                      : fmt::format("{}; --after may be {}",
                                                    after ? "no program was to act then"
                                                          : "no program forfeited on its turn",
                                                    fmt::join(turns, ", ")));
}

}  // namespace tabuleiro::arena
