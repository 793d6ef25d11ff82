#include "games/dino/expedition/planner.hpp"
#include "games/dino/expedition/rules.hpp"

namespace tabuleiro::dino::expedition {
namespace {

struct Strength {
  /// How many turns of its route it plans.
  int turns = 1;
  /// Each first action seems better than it is by up to this many points, at random.
  int blur = 0;
  /// How many prizes in 100 it fails to notice in a turn.
  int oversight = 0;
  /// How many turns of each rival's route it plans, to know which prizes will be gone.
  int rival_turns = 0;
};

constexpr std::array<Strength, top_bot_level + 1> strengths{{{1, 12, 90, 0},
                                                             {1, 11, 70, 0},
                                                             {1, 10, 50, 0},
                                                             {2, 8, 46, 0},
                                                             {2, 8, 35, 0},
                                                             {2, 8, 20, 0},
                                                             {3, 7, 15, 0},
                                                             {3, 6, 8, 0},
                                                             {4, 5, 5, 0},
                                                             {7, 3, 0, 3},
                                                             {16, 0, 0, 5}}};

/// In 100: that a prize is left by a rival that is nearer to it, and by one whose route takes it.
constexpr int odds_if_nearer = 80;
constexpr int odds_if_sought = 10;

CellSet noticed(const CellSet& prizes, int oversight, Chance& chance) {
  CellSet seen;
  for (const Cell cell : prizes) {
    if (chance.below(100) >= oversight) {
      seen.insert(cell);
    }
  }
  return seen;
}

CellSet prizes_sought(const Position& position, Seat seat, const CellSet& prizes, int turns) {
  const Planner planner(position, seat, prizes);
  return prizes - planner.best_of(planner.openings(), turns).prizes;
}

}  // namespace

Action bot_action(const Position& position, BotTurn& turn) {
  if (must_capture(position, turn.seat)) {
    return Action::capture;
  }
  const Strength strength = strengths.at(turn.level);
  const CellSet prizes = noticed(position.boxes | position.fruit, strength.oversight, turn.chance);
  Planner planner(position, turn.seat, prizes);
  for (Seat rival = 0; rival < dino_count; ++rival) {
    if (rival == turn.seat || is_home(position, rival)) {
      continue;
    }
    planner.expect_rival(rival, prizes, odds_if_nearer);
    if (strength.rival_turns > 0) {
      planner.expect_rival(rival, prizes_sought(position, rival, prizes, strength.rival_turns),
                           odds_if_sought);
    }
  }
  std::vector<Plan> plans = planner.openings();
  for (Plan& plan : plans) {
    // Even without blur, ties fall at random, so that no corner of the board is favoured.
    plan.worth += turn.chance.below(strength.blur * point + point / 10);
  }
  return planner.best_of(std::move(plans), strength.turns).first;
}

}  // namespace tabuleiro::dino::expedition
