#include "table/absence.hpp"

#include <algorithm>
#include <tuple>

namespace tabuleiro::inline table {
namespace {

std::optional<Remedy> remedy_for(const Table& table, Seat absent) {
  if (table.info().leaver == Leaver::replaced_by_bot) {
    return table.stand_ins().contains(absent) ? std::nullopt : std::optional(Remedy::bot);
  }
  const TableSettings& settings = table.record().settings;
  const ClockRule& clock = settings.clock;
  if (!clock.is_set() || clock.initial > longest_claimable_initial ||
      clock.turn > longest_claimable_turn) {
    return std::nullopt;
  }
  // An action that is still secret must not show in the remedy.
  if (table.history().has_acted_openly(absent)) {
    return Remedy::win;
  }
  // A tournament gives each a time of its own to come.
  return settings.is_arranged() ? std::nullopt : std::optional(Remedy::cancel);
}

EntryKind entry_kind_of(Remedy remedy) {
  if (remedy == Remedy::bot) {
    return EntryKind::stand_in;
  }
  return remedy == Remedy::win ? EntryKind::walkover : EntryKind::cancellation;
}

}  // namespace

PresenceView presence_seen_by(const Table& table, const Attendance& attendance, UserId user) {
  PresenceView view{attendance};
  const Viewer own = table.seats_held_by(user);
  if (own.empty() || table.status() != TableStatus::playing) {
    return view;
  }
  for (const Seat absent : attendance.gone.list()) {
    const std::optional<Remedy> remedy = remedy_for(table, absent);
    if (remedy && !own.contains(absent)) {
      view.claims.push_back({absent, *remedy});
    }
  }
  return view;
}

Result<Change> claim_absence(Table& table, const Attendance& attendance, UserId user, Seat absent,
                             Moment now) {
  if (table.seats_held_by(user).empty()) {
    return refuse(codes::not_your_seat, "only a player at this table may claim anything");
  }
  if (table.stand_ins().contains(absent) || table.has_departed(absent)) {
    return Change{};
  }
  const std::vector<Claim> claims = presence_seen_by(table, attendance, user).claims;
  const auto claim = std::ranges::find(claims, absent, &Claim::absent);
  if (claim == claims.end()) {
    return refuse(codes::not_allowed,
                  "a claim needs another player who has been gone for a minute, from a running "
                  "game of Dino World or with a clock of minutes");
  }
  return table.append(entry_kind_of(claim->remedy), absent, now);
}

Change welcome_back(Table& table, const Attendance& attendance, Moment now) {
  const std::size_t first_number = table.record().entries.size();
  // Refused only once the game is over.
  for (const Seat seat : table.stand_ins().list()) {
    if (attendance.connected.contains(seat)) {
      std::ignore = table.enter({EntryKind::comeback, seat, "", now.at, now.downtime});
    }
  }
  return table.change_since(first_number);
}

}  // namespace tabuleiro::inline table
