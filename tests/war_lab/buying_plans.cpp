#include "war_lab/buying_plans.hpp"

#include <algorithm>
#include <bit>

#include "games/war/army_search.hpp"
#include "games/war/formation.hpp"
#include "games/war/shopping.hpp"

namespace tabuleiro::war {
namespace {

/// Buys the kind on offer, among `wanted`, of which the hand holds the fewest.
bool buy_wanted(Plan& plan, std::vector<Kind> wanted, Chance& chance) {
  const Muster held = muster_of(plan.player().hand);
  std::ranges::stable_sort(wanted, {}, [&](Kind kind) { return held[kind]; });
  return std::ranges::any_of(wanted, [&](Kind kind) {
    return plan.shop().offer_of(kind) && buy_making_room(plan, kind, chance);
  });
}

}  // namespace

std::vector<BuyingPlan> all_buying_plans() {
  constexpr int most_kinds = 3;
  std::vector<BuyingPlan> plans{{{kinds.begin(), kinds.end()}}};
  for (unsigned chosen = 1; chosen < 1U << kinds.size(); ++chosen) {
    if (std::popcount(chosen) > most_kinds) {
      continue;
    }
    BuyingPlan& plan = plans.emplace_back();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
      if ((chosen >> index) % 2 == 1) {
        plan.wanted.push_back(kinds[index]);
      }
    }
  }
  return plans;
}

std::vector<BuyingPlan> manners_of(const BuyingPlan& plan) {
  std::vector<BuyingPlan> manners{plan, {plan.wanted, false}};
  for (const int rounds : {1, 2}) {
    for (const int pieces : {1, 2}) {
      manners.push_back({plan.wanted, true, rounds, pieces});
    }
  }
  return manners;
}

Strategy follow(const BuyingPlan& plan, int level) {
  return [buying = plan, level](const View& view, BotTurn& turn) {
    Plan bought(view.players[turn.seat], view.shop_of(turn.seat));
    const Offers offers = bought.shop().offers;
    const bool is_offered = std::ranges::find_first_of(offers, buying.wanted) != offers.end();
    if (!is_offered && can_afford_reroll(bought) && bought.player().rerolls == 0) {
      return std::vector{Action::reroll()};
    }
    while (buy_wanted(bought, buying.wanted, turn.chance)) {
    }
    while (buy_wanted(bought, {offers.begin(), offers.end()}, turn.chance)) {
    }
    while (buying.merges_at_once && merge_any(bought, turn.chance)) {
    }
    if (view.round <= buying.rounds_thrown) {
      Army thrown = pieces_of(bought.player().hand);
      thrown.resize(std::min<std::size_t>(thrown.size(), buying.pieces_thrown));
      bought.deploy(scatter(thrown, turn.seat, turn.chance));
      return bought.finish();
    }
    return search_placement(bought, view, turn, budget_at(level)).plan.finish();
  };
}

std::string describe(const BuyingPlan& plan) {
  std::string text;
  for (const Kind kind : plan.wanted) {
    text += letter_of(kind);
  }
  if (plan.rounds_thrown > 0) {
    return text + ", throwing to round " + std::to_string(plan.rounds_thrown) + " with " +
           std::to_string(plan.pieces_thrown);
  }
  return text + (plan.merges_at_once ? ", merging at once" : ", merging for room");
}

}  // namespace tabuleiro::war
