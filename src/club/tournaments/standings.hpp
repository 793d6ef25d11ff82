#pragma once

#include <optional>

#include "club/tournaments/round.hpp"

namespace tabuleiro::club {

/// One entrant's line. Every figure is a multiple of a quarter, so doubles hold it exactly.
struct Standing {
  EntrantNumber entrant = 0;
  /// From 1. Entrants whom no tie-break separates share a place.
  int place = 0;
  double points = 0;
  /// Forfeits count among these, and byes do not.
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// The sum of the opponents' points. In this and the next, see `TieBreakRule` for unplayed
  /// rounds.
  double buchholz = 0;
  /// The points of the opponents beaten, and half those of the opponents drawn with.
  double sonneborn_berger = 0;
  /// The points taken from opponents who are level on points.
  double head_to_head = 0;
  /// By round; nothing for a round in which the entrant was not paired.
  std::vector<std::optional<Verdict>> results;

  bool operator==(const Standing&) const = default;
};

/// A bye is worth a win in a Swiss, and nothing in a round robin, where everyone has one.
double points_for(Verdict verdict, TournamentFormat format);

/// Best first, counting the pairings that are decided. Ties on points are broken, in a Swiss, by
/// Buchholz, Sonneborn-Berger and wins; in a round robin, by head to head, Sonneborn-Berger and
/// wins. `rule` matters only in a Swiss.
std::vector<Standing> standings_of(TournamentFormat format, int entrants,
                                   const std::vector<Round>& rounds, TieBreakRule rule);

}  // namespace tabuleiro::club
