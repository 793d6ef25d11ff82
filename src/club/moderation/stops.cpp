#include "club/moderation/stops.hpp"

#include <optional>

#include "club/tables/table_store.hpp"
#include "club/tournaments/changes.hpp"
#include "club/tournaments/entries.hpp"
#include "club/tournaments/tournament_store.hpp"

namespace tabuleiro::club {
namespace {

/// Stops the tournament's games in progress: all, or only the one at `table`. The verdict is stored
/// as a ruling, since a cancelled table alone would read as two forfeits, which mark absentees.
void stop_games(Store& store, const Catalogue& catalogue, Tournament& tournament,
                const std::optional<std::string>& table, Time now, Forfeits& stopped) {
  if (tournament.rounds.empty()) {
    return;
  }
  for (Pairing& game : tournament.rounds.back()) {
    if (game.is_pending() && (!table || game.table == *table)) {
      stop_as_admin(store, catalogue, game.table, now, stopped);
      game.verdicts.fill(Verdict::stopped);
    }
  }
}

}  // namespace

Result<Stoppage> store_table_stop(Store& store, const Catalogue& catalogue, const std::string& id,
                                  Time now) {
  const std::optional<TableRecord> record = store.tables().find(id);
  if (!record) {
    return refuse(codes::not_found, "there is no such table");
  }
  const Result<Table> table = Table::replay(catalogue, *record);
  if (!table) {
    return refuse(table.error());
  }
  if (table->was_stopped()) {
    return Stoppage{};
  }
  if (table->conclusion()) {
    return refuse(codes::game_over, "the game is over");
  }
  Stoppage stoppage{.tournament = record->settings.tournament};
  if (stoppage.tournament.empty()) {
    stop_as_admin(store, catalogue, id, now, stoppage.tables);
  } else {
    const Tournament before = store.tournaments().find(stoppage.tournament).value();
    Tournament after = before;
    stop_games(store, catalogue, after, id, now, stoppage.tables);
    store.tournaments().update(before, after);
  }
  return stoppage;
}

Result<Stoppage> store_tournament_stop(Store& store, const Catalogue& catalogue,
                                       const std::string& id, Time now) {
  const Result<Tournament> before = find_tournament(store, id);
  if (!before) {
    return refuse(before.error());
  }
  if (before->status == TournamentStatus::cancelled) {
    return Stoppage{};
  }
  if (before->status == TournamentStatus::finished) {
    return refuse(codes::entries_closed, "the tournament is over");
  }
  Stoppage stoppage{.tournament = id, .ended_tournament = true};
  Tournament after = *before;
  stop_games(store, catalogue, after, std::nullopt, now, stoppage.tables);
  after.status = TournamentStatus::cancelled;
  after.planned_rounds = static_cast<int>(after.rounds.size());
  after.next_round_at.reset();
  store.tournaments().update(*before, after);
  return stoppage;
}

}  // namespace tabuleiro::club
