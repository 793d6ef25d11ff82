#include "games/war/guess.hpp"

#include "games/war/formation.hpp"
#include "games/war/shopping.hpp"

namespace tabuleiro::war {
namespace {

/// Spends all that can be spent, on one favourite offer first.
void guess_purchases(Plan& plan, Chance& chance) {
  const Kind favourite = chance.pick(plan.shop().offers);
  plan.buy_all(std::array{favourite, chance.pick(plan.shop().offers)});
  plan.buy_all(plan.shop().offers);

  // With a full hand, half of all players would trade their cheaper pieces up.
  if (plan.player().first_empty_slot() || chance.below(2) == 0) {
    return;
  }
  const FigureTable& figures = plan.shop().figures();
  const int price = figures[favourite].price;
  for (const Kind kind : kinds) {
    while (figures[kind].price < price && plan.player().gold + figures[kind].sale >= price &&
           plan.sell(kind)) {
      plan.buy(favourite);
    }
  }
}

void repeat_placement(Plan& plan, const Hand& earlier) {
  for (int slot = 0; slot < hand_size; ++slot) {
    const std::optional<HandPiece>& piece = earlier[slot];
    if (piece && piece->cell && plan.player().hand[slot] &&
        plan.player().hand[slot]->kind == piece->kind) {
      plan.place(slot, *piece->cell);
    }
  }
}

}  // namespace

GuessedPreparation guess_preparation(const View& view, Seat side, Chance& chance) {
  Plan plan(view.players[side], view.shop);
  if (view.shop.is_legends()) {
    shop_around(plan, chance);
  } else {
    guess_purchases(plan, chance);
  }
  // Most players keep their formation, but a guess that all do is easy to exploit.
  if (chance.below(3) == 0) {
    const Army army = line_up(pieces_of(plan.player().hand), side, view.shop.figures(), chance);
    plan.deploy(army);
    return {plan, army};
  }
  if (const auto& report = view.last_battle.report) {
    repeat_placement(plan, report->players[side].hand);
  }
  place_in_ranks(plan);
  return {plan, plan.player().army()};
}

}  // namespace tabuleiro::war
