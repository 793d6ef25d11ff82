#include <algorithm>
#include <cmath>
#include <utility>

#include "games/dino/classic/strategies.hpp"
#include "games/dino/classic/turn.hpp"

namespace tabuleiro::dino::classic {
namespace {

/// Worth is counted in wins. This keeps a dino that cannot win from throwing its life away.
constexpr double survival_worth = 0.01;
/// The first action starts this many wins ahead, so that a few lucky guesses do not unseat it.
constexpr double head_start = 2;
/// A plan is dropped once its edge over the leader, plus this many standard errors, is negligible.
constexpr double standard_errors = 2;
constexpr double negligible_edge = 0.005;
/// Plans are compared after every so many samples.
constexpr int samples_per_heat = 4;

/// One guess at everything hidden.
struct Guess {
  BoxContents contents;
  Chance lava;
};

/// An action, and perhaps a box to open on the turn after it. The reference bot plays the rest.
struct Plan {
  Action action = Action::wait;
  std::optional<Cell> box;
  /// For each sample so far, the mean worth of its playouts.
  std::vector<double> samples;
  /// The sum of the samples, with any head start.
  double total = 0;
};

std::vector<Plan> plans_for(const Position& position, const std::vector<Action>& actions) {
  const Cell from = position.dinos[position.mover.value()].cell;
  std::vector<Plan> plans;
  for (const Action action : actions) {
    plans.push_back({.action = action});
    if (is_step(action)) {
      for (const Cell box : neighbours(destination(from, action)) & position.boxes) {
        plans.push_back({.action = action, .box = box});
      }
    }
  }
  plans.front().total = head_start / surprise_count;
  return plans;
}

Action follow_up(const Position& position, Seat seat, std::optional<Cell> box) {
  const bool can_open = box && !must_capture(position, seat) &&
                        (step_targets(position, seat) & position.boxes).contains(*box);
  return can_open ? step_towards(position.dinos[seat].cell, *box) : reference_action(position);
}

double worth_of_playout(Position position, const Plan& plan, Guess guess) {
  const Seat seat = position.mover.value();
  std::optional<Cell> box = plan.box;
  take_turn(position, plan.action, guess.contents, guess.lava);
  while (position.mover && position.dinos[seat].is_alive()) {
    const Action action = position.mover == seat
                              ? follow_up(position, seat, std::exchange(box, std::nullopt))
                              : reference_action(position);
    take_turn(position, action, guess.contents, guess.lava);
  }
  if (!position.dinos[seat].is_alive()) {
    return 0;
  }
  const SeatSet winners = leaders_at_home(position);
  return winners.contains(seat) ? 1.0 / static_cast<double>(winners.list().size()) : survival_worth;
}

/// Four guesses, among which each box holds each surprise once, so that no box looks lucky.
std::vector<Guess> balanced_guesses(Chance& chance) {
  std::vector<Guess> guesses;
  guesses.reserve(surprise_count);
  for (int index = 0; index < surprise_count; ++index) {
    guesses.push_back({.lava = Chance(chance.next())});
  }
  for (const Cell site : box_sites) {
    const int first = chance.below(surprise_count);
    for (int index = 0; index < surprise_count; ++index) {
      guesses[index].contents.put(site, static_cast<Surprise>((first + index) % surprise_count));
    }
  }
  return guesses;
}

/// Every plan meets the same guesses, so that luck cancels out of the comparison.
void add_sample(const Position& position, std::vector<Plan>& plans, Chance& chance) {
  const std::vector<Guess> guesses = balanced_guesses(chance);
  for (Plan& plan : plans) {
    double worth = 0;
    for (const Guess& guess : guesses) {
      worth += worth_of_playout(position, plan, guess) / surprise_count;
    }
    plan.samples.push_back(worth);
    plan.total += worth;
  }
}

bool may_overtake(const Plan& plan, const Plan& leader) {
  const auto count = static_cast<double>(plan.samples.size());
  const double edge = (plan.total - leader.total) / count;
  // Starting above zero allows for a difference too rare to have been seen yet.
  double scatter = 0.25;
  for (std::size_t index = 0; index < plan.samples.size(); ++index) {
    const double deviation = plan.samples[index] - leader.samples[index] - edge;
    scatter += deviation * deviation;
  }
  return edge + standard_errors * std::sqrt(scatter) / count > negligible_edge;
}

/// Puts the leader first, and drops the plans that have no hope of passing it.
void drop_stragglers(std::vector<Plan>& plans) {
  std::ranges::stable_sort(plans, std::greater(), &Plan::total);
  const auto is_straggler = [&](const Plan& plan) { return !may_overtake(plan, plans.front()); };
  plans.erase(std::remove_if(plans.begin() + 1, plans.end(), is_straggler), plans.end());
}

bool agree_on_action(const std::vector<Plan>& plans) {
  return std::ranges::count(plans, plans.front().action, &Plan::action) == std::ssize(plans);
}

}  // namespace

Action most_winning_action(const Position& position, const std::vector<Action>& actions,
                           int playouts, BotTurn& turn) {
  std::vector<Plan> plans = plans_for(position, actions);
  int spent = 0;
  while (!agree_on_action(plans) && spent < playouts && !turn.stop.stop_requested()) {
    for (int sample = 0; sample < samples_per_heat; ++sample) {
      add_sample(position, plans, turn.chance);
      spent += surprise_count * static_cast<int>(plans.size());
    }
    drop_stragglers(plans);
  }
  return plans.front().action;
}

}  // namespace tabuleiro::dino::classic
