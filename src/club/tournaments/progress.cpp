#include "club/tournaments/progress.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <tuple>

#include "club/tournaments/entries.hpp"
#include "club/tournaments/pairing.hpp"

namespace tabuleiro::club {
namespace {

int rounds_to_plan(const TournamentTerms& terms, int entrants) {
  const int all_play_all = rounds_in_cycle(entrants);
  if (terms.format == TournamentFormat::round_robin) {
    return terms.cycles * all_play_all;
  }
  // One more than it takes to leave a single entrant who has won every game.
  const auto enough = static_cast<int>(std::bit_width(static_cast<unsigned>(entrants - 1))) + 1;
  return std::min(terms.rounds == 0 ? enough : terms.rounds, all_play_all);
}

/// Those whom a round robin started with, in ascending order.
std::vector<EntrantNumber> field_of(const Tournament& tournament) {
  if (tournament.rounds.empty()) {
    return tournament.active_entrants();
  }
  std::vector<EntrantNumber> field;
  for (const Pairing& pairing : tournament.rounds.front()) {
    field.insert(field.end(), pairing.entrants.begin(), pairing.entrants.end());
  }
  std::erase(field, no_entrant);
  std::ranges::sort(field);
  return field;
}

void forfeit_for_leavers(Pairing& game, const std::vector<Entrant>& entrants) {
  const std::array present{entrants[game.entrants[0]].is_active(),
                           entrants[game.entrants[1]].is_active()};
  if (!present[0] || !present[1]) {
    for (const Seat seat : {0, 1}) {
      game.verdicts[seat] = present[seat] ? Verdict::forfeit_win : Verdict::forfeit_loss;
    }
  }
}

Round next_round_robin(const Tournament& tournament) {
  const std::vector<EntrantNumber> field = field_of(tournament);
  Round round =
      pair_round_robin(static_cast<int>(field.size()), static_cast<int>(tournament.rounds.size()));
  for (Pairing& pairing : round) {
    pairing.entrants[0] = field[pairing.entrants[0]];
    if (!pairing.is_bye()) {
      pairing.entrants[1] = field[pairing.entrants[1]];
      forfeit_for_leavers(pairing, tournament.entrants);
    }
  }
  return round;
}

/// Whether the entrant stayed away from the table of this round's game and of the one before.
bool missed_two_games(const Tournament& tournament, EntrantNumber entrant) {
  int missed = 0;
  for (const Round& round : std::views::reverse(tournament.rounds)) {
    const auto game = std::ranges::find_if(
        round, [entrant](const Pairing& pairing) { return pairing.includes(entrant); });
    if (game == round.end() || game->table.empty()) {
      if (missed == 0) {
        return false;
      }
    } else if (game->verdicts[game->entrants[0] == entrant ? 0 : 1] != Verdict::forfeit_loss) {
      return false;
    } else if (++missed == 2) {
      return true;
    }
  }
  return false;
}

void mark_absentees(Tournament& tournament) {
  for (const EntrantNumber entrant : tournament.active_entrants()) {
    if (missed_two_games(tournament, entrant)) {
      tournament.entrants[entrant].status = EntrantStatus::absent;
    }
  }
}

void finish_tournament(Tournament& tournament) {
  tournament.status = TournamentStatus::finished;
  tournament.planned_rounds = static_cast<int>(tournament.rounds.size());
  tournament.next_round_at.reset();
}

}  // namespace

Result<> start_tournament(Tournament& tournament) {
  if (tournament.status == TournamentStatus::cancelled) {
    return refuse(codes::entries_closed, "the tournament was cancelled");
  }
  if (tournament.status != TournamentStatus::open) {
    return {};
  }
  const auto entrants = static_cast<int>(tournament.active_entrants().size());
  if (entrants < 2) {
    return refuse(codes::too_few_entrants, "a tournament needs two entrants to start");
  }
  tournament.status = TournamentStatus::running;
  tournament.planned_rounds = rounds_to_plan(tournament.terms, entrants);
  tournament.next_round_at.reset();
  return {};
}

void start_on_time(Tournament& tournament, Time now) {
  if (tournament.status == TournamentStatus::open && tournament.next_round_at &&
      *tournament.next_round_at <= now) {
    tournament.next_round_at.reset();
    std::ignore = start_tournament(tournament);
  }
}

void cut_short(Tournament& tournament) {
  if (tournament.status == TournamentStatus::open) {
    tournament.status = TournamentStatus::cancelled;
    tournament.next_round_at.reset();
  }
  tournament.planned_rounds = static_cast<int>(tournament.rounds.size());
}

void cancel_if_hostless(Tournament& tournament) {
  if (tournament.status == TournamentStatus::open && tournament.host == nobody) {
    cut_short(tournament);
  }
}

bool advance_tournament(Tournament& tournament, Time now) {
  cancel_if_hostless(tournament);
  if (tournament.status != TournamentStatus::running) {
    return false;
  }
  if (tournament.rounds.empty()) {
    return true;
  }
  if (std::ranges::any_of(tournament.rounds.back(), &Pairing::is_pending)) {
    return false;
  }
  if (std::ssize(tournament.rounds) >= tournament.planned_rounds) {
    finish_tournament(tournament);
    return false;
  }
  if (!tournament.next_round_at) {
    mark_absentees(tournament);
    tournament.next_round_at = now + tournament.terms.pause;
  }
  if (*tournament.next_round_at > now) {
    return false;
  }
  // A round robin goes on, so that all who stay get the same forfeits from those who left.
  if (tournament.terms.format == TournamentFormat::swiss &&
      tournament.active_entrants().size() < 2) {
    finish_tournament(tournament);
    return false;
  }
  tournament.next_round_at.reset();
  return true;
}

void pair_next_round(Tournament& tournament) {
  if (tournament.terms.format == TournamentFormat::round_robin) {
    tournament.rounds.push_back(next_round_robin(tournament));
    return;
  }
  const int rounds_left = tournament.planned_rounds - static_cast<int>(tournament.rounds.size());
  SwissRound next = pair_swiss(tournament.active_entrants(), tournament.rounds, rounds_left,
                               tournament.spare_rounds);
  tournament.rounds.push_back(std::move(next.pairings));
  tournament.spare_rounds = std::move(next.spare_rounds);
}

}  // namespace tabuleiro::club
