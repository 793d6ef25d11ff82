#include "club/tournaments/rulings.hpp"

#include "club/tournaments/tournament_store.hpp"

namespace tabuleiro::club {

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
      forfeit_seat(store, catalogue, game.table, loser, now, forfeits);
    }
  }
  return forfeits;
}

}  // namespace tabuleiro::club
