#include "games/war/reference_bot.hpp"

namespace tabuleiro::war {
namespace {

void trade_knights_for_orcs(Plan& plan) {
  constexpr int gold_needed = 3;
  const Player& player = plan.player();
  while (!player.first_empty_slot() && plan.shop().offer_of(Kind::orc) &&
         player.gold >= gold_needed && plan.sell(Kind::knight)) {
    plan.buy(Kind::orc);
  }
}

}  // namespace

std::vector<Action> ReferenceBot::choose(const View& view, BotTurn& turn) {
  Plan plan(view.players[turn.seat], view.shop);
  buy_by_the_book(plan);
  place_in_ranks(plan);
  return plan.finish();
}

void buy_by_the_book(Plan& plan) {
  plan.buy_all(std::array{Kind::archer, Kind::knight, Kind::orc, Kind::wizard});
  trade_knights_for_orcs(plan);
}

void place_in_ranks(Plan& plan) {
  constexpr std::array rows{4, 5, 3, 6, 2, 7, 1, 8};
  const Player& player = plan.player();
  for (int slot = 0; slot < hand_size; ++slot) {
    if (!player.hand[slot]) {
      continue;
    }
    const bool melee = plan.shop().figures()[player.hand[slot]->kind].weapon == Weapon::melee;
    for (const int row : rows) {
      if (plan.place(slot, cell_at_depth(player.side, melee ? 2 : 1, row))) {
        break;
      }
    }
  }
}

}  // namespace tabuleiro::war
