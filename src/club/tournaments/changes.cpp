#include "club/tournaments/changes.hpp"

#include <algorithm>

#include "club/ratings/result_store.hpp"
#include "club/tables/insertion.hpp"
#include "club/tables/table_store.hpp"
#include "club/tournaments/pairing.hpp"
#include "club/tournaments/progress.hpp"
#include "club/tournaments/tournament_store.hpp"

namespace tabuleiro::club {
namespace {

TableRequest request_for_game(const Tournament& tournament, const Pairing& game) {
  TableRequest request{.game = tournament.terms.game, .options = tournament.terms.options};
  for (const EntrantNumber entrant : game.entrants) {
    request.seats.push_back(tournament.entrants[entrant].who);
  }
  // An account that was deleted as it joined has no nickname, and must not hold the round up.
  request.rated =
      tournament.terms.rated &&
      std::ranges::none_of(request.seats, [](const Occupant& who) { return who.nickname.empty(); });
  request.maker = tournament.host;
  request.settings.clock = tournament.terms.clock;
  request.settings.listed = tournament.terms.listed;
  request.settings.chat = tournament.terms.chat;
  request.settings.tournament = tournament.id;
  request.settings.no_show = tournament.terms.no_show;
  request.settings.opening = tournament.terms.opening;
  return request;
}

/// The round whose games the last one repeats with the seats exchanged, or else the last itself.
const Round& first_leg_of_last_round(const Tournament& tournament) {
  const auto last = std::ssize(tournament.rounds) - 1;
  if (tournament.terms.format != TournamentFormat::round_robin) {
    return tournament.rounds[last];
  }
  // Everyone is in each round of a round robin, if only with a bye.
  const int cycle = rounds_in_cycle(2 * static_cast<int>(tournament.rounds.front().size()));
  return tournament.rounds[last / cycle % 2 == 1 ? last - cycle : last];
}

/// The random opening that the last round must use. Empty if its first table is still to draw one.
Line opening_of_last_round(Store& store, const Tournament& tournament) {
  if (tournament.terms.opening == OpeningKind::random) {
    for (const Round* round : {&first_leg_of_last_round(tournament), &tournament.rounds.back()}) {
      for (const Pairing& game : *round) {
        if (!game.table.empty()) {
          return {.log = store.tables().find(game.table).value().start_log};
        }
      }
    }
  }
  return {};
}

/// Gives a table to each game of the last round that lacks one. The requests differ only in names
/// that were checked on joining, so a refusal comes before anything is written.
Result<std::vector<TableRecord>> open_tables(Store& store, const Catalogue& catalogue,
                                             Tournament& tournament, Time now) {
  std::vector<TableRecord> tables;
  if (tournament.rounds.empty()) {
    return tables;
  }
  for (Pairing& game : tournament.rounds.back()) {
    if (game.is_pending() && game.table.empty()) {
      TableRequest request = request_for_game(tournament, game);
      request.start = tables.empty() ? opening_of_last_round(store, tournament)
                                     : Line{.log = tables.front().start_log};
      auto table = insert_table(store, catalogue, std::move(request), now);
      if (!table) {
        return refuse(table.error());
      }
      game.table = table->id;
      tables.push_back(std::move(*table));
    }
  }
  return tables;
}

/// Does what a host who has gone no longer can: rules against whoever keeps a round from ending.
void rule_on_deserted_games(Store& store, Tournament& tournament, Time now) {
  if (tournament.host != nobody) {
    return;
  }
  for (const auto& [table, deserter] : store.tournaments().deserted_games(tournament.id, now)) {
    for (Pairing& game : tournament.rounds.back()) {
      if (game.table == table) {
        game.forfeit_by(game.entrants.at(deserter));
      }
    }
  }
}

}  // namespace

Result<Tournament> find_tournament(Store& store, const std::string& id) {
  if (auto tournament = store.tournaments().find(id)) {
    return std::move(*tournament);
  }
  return refuse(codes::not_found, "there is no such tournament");
}

Result<TournamentChange> change_tournament(Store& store, const Catalogue& catalogue,
                                           const std::string& id, const TournamentEdit& edit,
                                           const PairedRound* paired, Time now) {
  const Result<Tournament> before = find_tournament(store, id);
  if (!before) {
    return refuse(before.error());
  }
  Tournament after = *before;
  if (const Result<> edited = edit(after); !edited) {
    return refuse(edited.error());
  }
  rule_on_deserted_games(store, after, now);
  if (advance_tournament(after, now)) {
    if (after.terms.format == TournamentFormat::round_robin) {
      pair_next_round(after);
    } else if (paired != nullptr && paired->before == after) {
      after = paired->after;
    } else {
      return TournamentChange{.tournament = std::move(after), .needs_pairing = true};
    }
  }
  auto tables = open_tables(store, catalogue, after, now);
  if (!tables) {
    return refuse(tables.error());
  }
  Forfeits forfeits = store_with_rulings(store, catalogue, *before, after, now);
  return TournamentChange{.tournament = std::move(after),
                          .new_tables = std::move(*tables),
                          .forfeits = std::move(forfeits)};
}

Forfeits store_with_rulings(Store& store, const Catalogue& catalogue, const Tournament& before,
                            const Tournament& after, Time now) {
  store.tournaments().update(before, after);
  Forfeits forfeits;
  if (before.rounds.empty()) {
    return forfeits;
  }
  const Round& ruled = after.rounds[before.rounds.size() - 1];
  for (std::size_t board = 0; board < ruled.size(); ++board) {
    if (const Pairing& game = ruled[board];
        before.rounds.back()[board].is_pending() && !game.is_pending()) {
      const Seat loser = game.verdicts[0] == Verdict::forfeit_loss ? 0 : 1;
      // No host may move a rating by removing someone.
      if (after.terms.rated &&
          after.entrants[game.entrants[loser]].status == EntrantStatus::removed) {
        store.results().unrate(store.tables().find(game.table).value().key);
      }
      forfeit_seat(store, catalogue, game.table, loser, now, forfeits);
    }
  }
  return forfeits;
}

}  // namespace tabuleiro::club
