#include "games/war/game.hpp"

#include "game/match_of.hpp"
#include "games/war/army_search.hpp"
#include "games/war/formation.hpp"
#include "games/war/lessons.hpp"
#include "games/war/shopping.hpp"

namespace tabuleiro::war {
namespace {

/// Level 0 leaves slots empty, so that a newcomer who fills theirs comes to outnumber it.
constexpr int largest_hand_at_level_0 = 6;

Plan improvise(const View& view, BotTurn& turn) {
  Plan plan(view.players[turn.seat], view.shop_of(turn.seat));
  const Offers offers = plan.shop().offers;
  const auto wants_more = [&] {
    return turn.level > 0 || piece_count(muster_of(plan.player().hand)) < largest_hand_at_level_0;
  };
  while (wants_more() && plan.buy(turn.chance.pick(offers))) {
  }
  if (view.shop.is_legends()) {
    // Level 0 merges now and then, once its hand is as large as it gets.
    if (turn.level > 0) {
      shop_around(plan, turn.chance);
    } else if (!wants_more() && turn.chance.below(3) == 0) {
      merge_any(plan, turn.chance);
    }
  }
  // Level 0 leaves the rest of its gold unspent, unless it has nothing to place.
  if (turn.level > 0 || plan.player().hand == Hand{}) {
    plan.buy_all(offers);
  }
  const Army pieces = pieces_of(plan.player().hand);
  plan.deploy(turn.level == 0 ? scatter(pieces, turn.seat, turn.chance)
                              : line_up(pieces, turn.seat, view.shop.figures(), turn.chance));
  return plan;
}

/// Whether other offers seem worth their price, when `planned` is the best that these allow.
bool wants_reroll(const Plan& start, const Plan& planned, bool expects_defeat) {
  return can_afford_reroll(start) && (expects_defeat || can_afford_reroll(planned));
}

}  // namespace

std::vector<Action> Bot::choose(const View& view, BotTurn& turn) {
  const Plan start(view.players[turn.seat], view.shop_of(turn.seat));
  if (turn.level < first_searching_level) {
    const Plan plan = improvise(view, turn);
    const bool on_a_whim = can_afford_reroll(start) && turn.chance.below(6) == 0;
    return on_a_whim ? std::vector{Action::reroll()} : plan.finish();
  }
  const FoundArmy found = search_army(view, turn, budget_at(turn.level));
  const bool expects_defeat = found.wins == 0 && start.player().rerolls == 0;
  return wants_reroll(start, found.plan, expects_defeat) ? std::vector{Action::reroll()}
                                                         : found.plan.finish();
}

const GameKind& game() {
  static const GameKindOf<Rules, Bot> kind(lessons());
  return kind;
}

}  // namespace tabuleiro::war
