#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "frontends/arena/elo.hpp"
#include "frontends/arena/finished_contest.hpp"
#include "frontends/arena/grades/fit.hpp"
#include "table/record.hpp"

namespace tabuleiro::arena {

/// One entrant's part in one game. It points into the contest.
struct Appearance {
  const FinishedGame* game = nullptr;
  Score score = Score::draw;
  /// Null unless the entrant forfeited.
  const Forfeit* forfeit = nullptr;
};

Appearance appearance_of(const FinishedGame& game, Side side);

/// The games that an entrant shared with another. It won those in which it scored more.
struct Rivalry {
  WinsAndLosses balance;
  std::vector<const FinishedGame*> games;
};

struct Grade {
  /// A place in the contest's list of entrants.
  int entrant = 0;
  /// In whole points, and never below zero. Nothing for an entrant who played no game.
  std::optional<FittedRating> rating;
  /// The highest built-in level of which `is_clear_lead` holds.
  std::optional<int> level_beaten;
  WinsAndLosses total;
  std::vector<Appearance> games;
  /// By entrant.
  std::map<int, Rivalry> rivals;

  std::vector<Appearance> forfeits() const;
};

/// A grade for each entrant but the built-in levels, best first. `contest` must outlive them.
std::vector<Grade> grade_contest(const FinishedContest& contest);

/// Whether the wins outnumber the losses with 95% confidence, by the exact sign test. The 5% of
/// risk is split among the `levels` tested (Bonferroni), and one never gets more than half of it.
bool is_clear_lead(const WinsAndLosses& balance, int levels);

/// Such as "1410–1630", or empty.
std::string interval_text(const Grade& grade);

/// The student's name, or else the entrant's, safe to print.
std::string name_in_grades(const Entrant& entrant);

}  // namespace tabuleiro::arena
