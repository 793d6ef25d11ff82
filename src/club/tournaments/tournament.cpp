#include "club/tournaments/tournament.hpp"

#include <algorithm>

namespace tabuleiro::club {

std::optional<EntrantNumber> Tournament::number_of(UserId user) const {
  for (EntrantNumber number = 0; number < std::ssize(entrants); ++number) {
    if (user != nobody && entrants[number].who.user == user) {
      return number;
    }
  }
  return std::nullopt;
}

std::vector<EntrantNumber> Tournament::active_entrants() const {
  std::vector<EntrantNumber> active;
  for (EntrantNumber number = 0; number < std::ssize(entrants); ++number) {
    if (entrants[number].is_active()) {
      active.push_back(number);
    }
  }
  return active;
}

const Pairing* Tournament::game_of(EntrantNumber entrant) const {
  if (rounds.empty()) {
    return nullptr;
  }
  const auto game = std::ranges::find_if(rounds.back(), [entrant](const Pairing& pairing) {
    return pairing.is_pending() && pairing.includes(entrant);
  });
  return game == rounds.back().end() ? nullptr : &*game;
}

TournamentSummary summary_of(const Tournament& tournament) {
  return {.id = tournament.id,
          .terms = tournament.terms,
          .status = tournament.status,
          .planned_rounds = tournament.planned_rounds,
          .paired_rounds = static_cast<int>(tournament.rounds.size()),
          .active_entrants = static_cast<int>(tournament.active_entrants().size())};
}

}  // namespace tabuleiro::club
