#include <limits>

#include "games/dino/expedition/lava.hpp"
#include "games/dino/expedition/routes.hpp"
#include "games/dino/expedition/rules.hpp"

namespace tabuleiro::dino::expedition {

namespace {

/// Worth is counted in hundredths of a point.
constexpr int point = 100;

struct Strength {
  /// How many turns of a route it plans.
  int turns = 1;
  /// Each first action seems better than it is by up to this many points, at random.
  int blur = 0;
};

constexpr std::array<Strength, top_bot_level + 1> strengths{{{1, 30},
                                                             {1, 22},
                                                             {1, 16},
                                                             {2, 16},
                                                             {2, 13},
                                                             {3, 12},
                                                             {3, 9},
                                                             {4, 8},
                                                             {5, 6},
                                                             {8, 3},
                                                             {14, 0}}};

/// The mean of what a box holds, with a little for the star.
constexpr int box_worth = 28 * point;
/// The chance in 100 that a prize is still there, by how many turns sooner a rival can reach it.
constexpr std::array<int, 5> odds_of_prize{100, 55, 45, 40, 35};
/// What a prize loses in 100 for each turn that it lies ahead.
constexpr int doubt_per_turn = 2;
constexpr int star_worth = 8 * point;
/// What setting a rival back is worth, besides the points taken.
constexpr int spite = 4 * point;
/// Being bumped costs the points and about a step.
constexpr int bump_dread = (bump_points + round_points) * point;
/// A route should be home with these rounds to spare, and each one fewer costs so much.
constexpr int spare_rounds = 2;
constexpr int lateness_cost = 40 * point;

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

/// Extends plans a turn at a time. Of those that reach a cell in the same turn, alike in having
/// the egg or not, it keeps the best.
class Planner {
public:
  Planner(const Position& position, Seat seat)
      : position_(position),
        seat_(seat),
        own_(position.island.territories[seat]),
        routes_(position, seat),
        ground_(whole_board - walls_for(position, seat)) {
    CellSet reach;
    for (Seat rival = 0; rival < dino_count; ++rival) {
      if (rival != seat && !is_home(position, rival)) {
        reach.insert(position.dinos[rival].cell);
      }
    }
    time_rivals(reach);
    for (const Crack& crack : cracks_of(position)) {
      for (const Cell cell : twins(crack.cell)) {
        fills_in_[cell] = crack.round - position.round + 1;
      }
    }
  }

  Plan opening(Action action) const {
    const Dino& dino = position_.dinos[seat_];
    Plan plan{action, dino.cell, dino.has_egg, dino.has_star, 0, position_.boxes | position_.fruit};
    Position after = position_;
    const Cell target = is_step(action) ? destination(dino.cell, action) : dino.cell;
    const auto bump = is_step(action) ? bump_at(position_, seat_, target) : std::nullopt;
    if (bump) {
      plan.worth += bump_points * point + spite;
      after.dinos[bump->seat].cell = bump->to;
    }
    if (is_step(action) && !bump) {
      plan = stepped(plan, target, 1);
    } else if (fills_in_[dino.cell] == 1) {
      scorch(plan);
    }
    after.dinos[seat_].cell = plan.cell;
    plan.worth -= is_exposed(after) ? bump_dread : 0;
    return plan;
  }

  /// The first action of the best route that starts with one of `plans`.
  Action best_of(std::vector<Plan> plans, int turns) {
    for (int turn = 1; !plans.empty(); ++turn) {
      next_.clear();
      places_ = {};
      for (const Plan& plan : plans) {
        if (turn == turns || (plan.has_egg && plan.cell == own_.fort)) {
          judge(plan, turn);
        } else {
          extend(plan, turn + 1);
        }
      }
      plans.swap(next_);
    }
    return best_action_;
  }

private:
  static constexpr int never = 100;

  void time_rivals(CellSet reach) {
    CellSet left = position_.boxes | position_.fruit;
    for (int turn = 1; turn < board_size && !left.empty(); ++turn) {
      reach = reach.spread() - position_.island.craters - position_.lava;
      for (const Cell cell : reach& left) {
        rivals_in_[cell] = turn;
      }
      left = left - reach;
    }
  }

  bool is_exposed(const Position& after) const {
    const Cell cell = after.dinos[seat_].cell;
    for (Seat rival = 0; rival < dino_count; ++rival) {
      const bool is_free = !is_home(after, rival) && !must_capture(after, rival);
      if (is_free && neighbours(cell).contains(after.dinos[rival].cell) &&
          bump_at(after, rival, cell)) {
        return true;
      }
    }
    return false;
  }

  static void scorch(Plan& plan) {
    plan.worth -= plan.has_star ? star_worth : burn_points * point;
    plan.has_star = false;
  }

  int prize_worth(Cell cell, int turn) const {
    const int worth = position_.boxes.contains(cell) ? box_worth : fruit_points * point;
    const int lag = std::clamp<int>(turn - rivals_in_[cell], 0, odds_of_prize.size() - 1);
    return worth * odds_of_prize[lag] * (100 - doubt_per_turn * turn) / (100 * 100);
  }

  Plan stepped(Plan plan, Cell cell, int turn) const {
    plan.cell = cell;
    if (turn >= fills_in_[cell] || position_.lava.contains(cell)) {
      scorch(plan);
    }
    if (turn <= fills_in_[cell] && plan.prizes.contains(cell)) {
      plan.prizes.erase(cell);
      plan.worth += prize_worth(cell, turn);
    }
    return plan;
  }

  void extend(Plan plan, int turn) {
    if (!plan.has_egg && plan.cell == own_.egg) {
      plan.has_egg = true;
      keep(plan);
      return;
    }
    for (const Cell cell : neighbours(plan.cell) & ground_) {
      keep(stepped(plan, cell, turn));
    }
  }

  void keep(const Plan& plan) {
    std::uint16_t& place = places_[plan.cell][plan.has_egg ? 1 : 0];
    if (place == 0) {
      next_.push_back(plan);
      place = next_.size();
    } else if (plan.worth > next_[place - 1].worth) {
      next_[place - 1] = plan;
    }
  }

  void judge(const Plan& plan, int turn) {
    const int arrival = position_.round - 1 + turn + routes_.turns_left(plan.cell, plan.has_egg);
    const int lateness = std::max(0, arrival + spare_rounds - last_round);
    const int worth = plan.worth + egg_value(arrival) * point - lateness * lateness_cost;
    if (worth > best_worth_) {
      best_worth_ = worth;
      best_action_ = plan.first;
    }
  }

  const Position& position_;
  Seat seat_;
  Territory own_;
  Routes routes_;
  CellSet ground_;
  /// In turns from now, of which this is 1: when a rival can be at a prize, and a crack fills.
  ByCell<int> rivals_in_{never};
  ByCell<int> fills_in_{never};

  std::vector<Plan> next_;
  /// Where in `next_` a cell's plans are, without the egg and with it, from 1.
  ByCell<std::array<std::uint16_t, 2>> places_;
  int best_worth_ = std::numeric_limits<int>::min();
  Action best_action_ = Action::wait;
};

}  // namespace

Action bot_action(const Position& position, BotTurn& turn) {
  const std::vector<Action> actions = actions_for(position, turn.seat);
  if (actions.size() == 1) {
    return actions.front();
  }
  const Strength strength = strengths.at(turn.level);
  Planner planner(position, turn.seat);
  std::vector<Plan> plans;
  for (const Action action : actions) {
    plans.push_back(planner.opening(action));
    // Even without blur, ties fall at random, so that no corner of the board is favoured.
    plans.back().worth += turn.chance.below(strength.blur * point + point / 10);
  }
  return planner.best_of(std::move(plans), strength.turns);
}

}  // namespace tabuleiro::dino::expedition
