#include "club/tournaments/charges.hpp"

#include <algorithm>

#include "club/services/disk_costs.hpp"

namespace tabuleiro::club {

Result<> charge_start(Shares& shares, const Tournament& tournament) {
  const std::vector<EntrantNumber> field = tournament.active_entrants();
  const std::int64_t entrants = std::ssize(field);
  const std::int64_t bots = std::ranges::count_if(field, [&](EntrantNumber number) {
    return tournament.entrants[number].who.kind == OccupantKind::bot;
  });
  // The price of an entry covers its rounds of a Swiss.
  const bool is_swiss = tournament.terms.format == TournamentFormat::swiss;
  const std::int64_t pairings = is_swiss ? 0 : tournament.terms.cycles * entrants * entrants / 2;
  const std::int64_t bytes = pairings * disk_cost::pairing;
  const std::int64_t deposit = bots / 2 * disk_cost::unattended_game;

  const Requester host = shares.requester_of(tournament.host);
  // It is bulk if some of the bots have no person to meet.
  const Shares::Use use = 2 * bots > entrants + 1 ? Shares::Use::bulk : Shares::Use::fresh;
  return shares.check(host, use, bytes + deposit).map([&] {
    shares.charge(host, bytes);
    shares.deposit(tournament.id, host, deposit);
  });
}

void charge_progress(Shares& shares, const Tournament& tournament,
                     std::span<const TableRecord> new_tables) {
  for (const TableRecord& table : new_tables) {
    const auto person = std::ranges::find(table.seats, OccupantKind::person, &Occupant::kind);
    shares.charge(shares.requester_of(person == table.seats.end() ? table.maker : person->user),
                  disk_cost::of_table(table));
  }
  if (tournament.status == TournamentStatus::finished ||
      tournament.status == TournamentStatus::cancelled) {
    shares.release(tournament.id);
  }
}

}  // namespace tabuleiro::club
