#pragma once

#include "games/dino/expedition/routes.hpp"

namespace tabuleiro::dino::expedition {

/// Worth is counted in hundredths of a point.
inline constexpr int point = 100;

/// The start of a route, up to some turn.
struct Plan {
  Action first = Action::wait;
  Cell cell;
  bool has_egg = false;
  bool has_star = false;
  int worth = 0;
  /// The boxes and fruit that it has not taken.
  CellSet prizes;
};

/// A box or a fruit as one dino sees it.
struct Prospect {
  /// In 100: that it is still there when the dino comes after turn `safe_turns`.
  int late_odds = 100;
  int safe_turns = last_round;
};

/// Finds the route that gathers most for the time it takes. Turns count from now, which is 1.
class Planner {
public:
  /// It seeks only `prizes`. The position must outlive it.
  Planner(const Position& position, Seat seat, const CellSet& prizes);

  /// Values `prizes` less after the turn in which `rival` could take them, at `odds` in 100.
  void expect_rival(Seat rival, const CellSet& prizes, int odds);

  /// One plan for each legal action.
  std::vector<Plan> openings() const;

  /// Extends `plans` a turn at a time, up to `turns`, and returns the one that ends with most if
  /// it then runs home. Of those that reach a cell in the same turn, alike in having the egg or
  /// not, only the best goes on.
  Plan best_of(std::vector<Plan> plans, int turns) const;

private:
  Plan opening(Action action) const;
  Plan stepped(Plan plan, Cell cell, int turn) const;
  int prize_worth(Cell cell, int turn) const;
  int final_worth(const Plan& plan, int turn) const;

  const Position& position_;
  Seat seat_;
  CellSet prizes_;
  Routes routes_;
  CellSet ground_;
  CellSet in_the_way_;
  ByCell<Prospect> prospects_;
  /// The turn at whose end each crack fills.
  ByCell<int> fills_in_{last_round + 1};
};

}  // namespace tabuleiro::dino::expedition
