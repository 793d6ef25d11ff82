#include "games/dino/expedition/planner.hpp"

#include <limits>

#include "games/dino/expedition/lava.hpp"

namespace tabuleiro::dino::expedition {
namespace {

/// The mean of what a box holds, with a little for the star.
constexpr int box_worth = 22 * point;
constexpr int star_worth = 8 * point;
/// What a prize loses in 100 for each turn that it lies ahead.
constexpr int doubt_per_turn = 2;
/// What setting a rival back is worth, besides the points taken.
constexpr int spite = 4 * point;
/// Being bumped costs the points and about a step.
constexpr int bump_dread = (bump_points + round_points) * point;
/// A rival next door may stay there, so a route through its cell in the next turns costs more.
constexpr int jam_turns = 4;
constexpr int jam_cost = 15 * point;
/// A route should be home with these rounds to spare, and each one fewer costs so much.
constexpr int spare_rounds = 2;
constexpr int lateness_cost = 40 * point;

void scorch(Plan& plan) {
  plan.worth -= plan.has_star ? star_worth : burn_points * point;
  plan.has_star = false;
}

/// Whether a rival could bump the dino where it stands.
bool is_exposed(const Position& position, Seat seat) {
  const Cell cell = position.dinos[seat].cell;
  for (Seat rival = 0; rival < dino_count; ++rival) {
    if (neighbours(cell).contains(position.dinos[rival].cell) && !is_home(position, rival) &&
        !must_capture(position, rival) && bump_at(position, rival, cell)) {
      return true;
    }
  }
  return false;
}

/// The best plan for each cell, without the egg and with it.
class Frontier {
public:
  void offer(const Plan& plan) {
    std::uint16_t& place = places_[plan.cell][plan.has_egg ? 1 : 0];
    if (place == 0) {
      plans_.push_back(plan);
      place = plans_.size();
    } else if (plan.worth > plans_[place - 1].worth) {
      plans_[place - 1] = plan;
    }
  }

  /// Hands the plans over in exchange for a list to reuse, and starts afresh.
  void move_into(std::vector<Plan>& plans) {
    plans.swap(plans_);
    plans_.clear();
    places_ = {};
  }

private:
  std::vector<Plan> plans_;
  /// In `plans_`, from 1.
  ByCell<std::array<std::uint16_t, 2>> places_;
};

}  // namespace

Planner::Planner(const Position& position, Seat seat, const CellSet& prizes)
    : position_(position),
      seat_(seat),
      prizes_(prizes),
      routes_(position, seat),
      ground_(whole_board - walls_for(position, seat)),
      in_the_way_(herd_cells(position) & neighbours(position.dinos[seat].cell)) {
  for (const Crack& crack : cracks_of(position)) {
    for (const Cell cell : twins(crack.cell)) {
      fills_in_[cell] = crack.round - position.round + 1;
    }
  }
}

void Planner::expect_rival(Seat rival, const CellSet& prizes, int odds) {
  for (const Cell cell : prizes) {
    const int turns = steps_between(position_.dinos[rival].cell, cell);
    Prospect& prospect = prospects_[cell];
    prospect = {std::min(prospect.late_odds, odds), std::min(prospect.safe_turns, turns)};
  }
}

std::vector<Plan> Planner::openings() const {
  std::vector<Plan> plans;
  for (const Action action : actions_for(position_, seat_)) {
    plans.push_back(opening(action));
  }
  return plans;
}

Plan Planner::best_of(std::vector<Plan> plans, int turns) const {
  const Territory& own = position_.island.territories[seat_];
  Frontier next;
  Plan best{.worth = std::numeric_limits<int>::min()};
  for (int turn = 1; !plans.empty(); ++turn, next.move_into(plans)) {
    for (Plan& plan : plans) {
      if (turn == turns || (plan.has_egg && plan.cell == own.fort)) {
        plan.worth = final_worth(plan, turn);
        best = plan.worth > best.worth ? plan : best;
      } else if (!plan.has_egg && plan.cell == own.egg) {
        plan.has_egg = true;
        next.offer(plan);
      } else {
        for (const Cell cell : neighbours(plan.cell) & ground_) {
          next.offer(stepped(plan, cell, turn + 1));
        }
      }
    }
  }
  return best;
}

Plan Planner::opening(Action action) const {
  const Dino& dino = position_.dinos[seat_];
  Plan plan{.first = action,
            .cell = dino.cell,
            .has_egg = dino.has_egg || action == Action::capture,
            .has_star = dino.has_star,
            .prizes = prizes_};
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
  after.dinos[seat_].box_points += plan.worth / point;
  plan.worth -= is_exposed(after, seat_) ? bump_dread : 0;
  return plan;
}

Plan Planner::stepped(Plan plan, Cell cell, int turn) const {
  plan.cell = cell;
  if (turn <= jam_turns && in_the_way_.contains(cell)) {
    plan.worth -= jam_cost;
  }
  if (turn >= fills_in_[cell] || position_.lava.contains(cell)) {
    scorch(plan);
  }
  if (turn <= fills_in_[cell] && plan.prizes.contains(cell)) {
    plan.prizes.erase(cell);
    plan.worth += prize_worth(cell, turn);
  }
  return plan;
}

int Planner::prize_worth(Cell cell, int turn) const {
  const int worth = position_.boxes.contains(cell) ? box_worth : fruit_points * point;
  const Prospect& prospect = prospects_[cell];
  const int odds = turn <= prospect.safe_turns ? 100 : prospect.late_odds;
  return worth * odds * (100 - doubt_per_turn * turn) / (100 * 100);
}

int Planner::final_worth(const Plan& plan, int turn) const {
  const int arrival = position_.round - 1 + turn + routes_.turns_left(plan.cell, plan.has_egg);
  const int lateness = std::max(0, arrival + spare_rounds - last_round);
  return plan.worth + egg_value(arrival) * point - lateness * lateness_cost;
}

}  // namespace tabuleiro::dino::expedition
