#include "games/war/shopping.hpp"

#include <algorithm>

#include "games/war/formation.hpp"

namespace tabuleiro::war {
namespace {

/// Sells a piece or two, or all of one kind.
void sell_some(Plan& plan, Chance& chance) {
  const Army held = pieces_of(plan.player().hand);
  if (held.empty()) {
    return;
  }
  const Placement unwanted = chance.pick(held);
  plan.sell(unwanted.kind, unwanted.star);
  if (chance.below(2) == 0) {
    while (plan.sell(unwanted.kind)) {
    }
  } else if (chance.below(2) == 0) {
    plan.sell(chance.pick(held).kind);
  }
}

}  // namespace

bool merge_any(Plan& plan, Chance& chance) {
  const std::vector<Action> merges = plan.player().legal_merges(plan.shop());
  return !merges.empty() && plan.attempt(chance.pick(merges));
}

bool buy_making_room(Plan& plan, Kind kind, Chance& chance) {
  if (plan.player().gold < plan.shop().figures()[kind].price) {
    return false;
  }
  return plan.buy(kind) || (merge_any(plan, chance) && plan.buy(kind));
}

void shop_around(Plan& plan, Chance& chance) {
  const Offers& offers = plan.shop().offers;
  const std::array favourites{chance.pick(offers), chance.pick(offers)};
  while (buy_making_room(plan, chance.pick(favourites), chance)) {
  }
  for (const Kind kind : offers) {
    while (buy_making_room(plan, kind, chance)) {
    }
  }
  // Half of all hands merge every pair, since fewer pieces pay fewer bounties.
  const int thirds = 1 + chance.below(4);
  while (chance.below(3) < thirds && merge_any(plan, chance)) {
  }
}

std::vector<Plan> sample_purchases(const Plan& start, int tries, Chance& chance) {
  std::vector<Plan> plans;
  std::vector<Army> hands{Army{}};
  for (int tried = 0; tried < tries; ++tried) {
    Plan plan = start;
    if (tried % 2 == 1) {
      sell_some(plan, chance);
    }
    shop_around(plan, chance);
    if (Army hand = pieces_of(plan.player().hand); std::ranges::count(hands, hand) == 0) {
      hands.push_back(std::move(hand));
      plans.push_back(std::move(plan));
    }
  }
  return plans;
}

bool can_afford_reroll(const Plan& plan) {
  // Only the Golem costs more.
  constexpr int usual_price = 4;
  return plan.player().may(Action::reroll(), plan.shop()) &&
         plan.player().gold >= reroll_price + usual_price;
}

}  // namespace tabuleiro::war
