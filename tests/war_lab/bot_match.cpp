#include "war_lab/bot_match.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/enum_names.hpp"
#include "games/war/formation.hpp"
#include "games/war/game.hpp"

namespace tabuleiro::war {

Strategy bot_at_level(int level) {
  return [level](const View& view, BotTurn& turn) {
    turn.level = level;
    return Bot::choose(view, turn);
  };
}

std::vector<Action> reference_bot(const View& view, BotTurn& turn) {
  Plan plan(view.players[turn.seat], view.shop);
  buy_default_hand(plan);
  place_in_ranks(plan);
  return plan.finish();
}

std::vector<Action> spend_at_random(const View& view, BotTurn& turn) {
  Plan plan(view.players[turn.seat], view.shop);
  constexpr std::array offers{0, 1, 2};
  const auto may_buy = [&](int offer) { return plan.player().may(Action::buy(offer), view.shop); };
  while (std::ranges::any_of(offers, may_buy)) {
    plan.buy(turn.chance.pick(view.shop.offers));
  }
  plan.deploy(scatter(pieces_of(plan.player().hand), turn.seat, turn.chance));
  return plan.finish();
}

Rules::State play_match(const BySide<Strategy>& strategies, FigureSet figures, std::uint64_t seed,
                        const BattleWatcher& watch) {
  Chance seeds(seed);
  Chance shop_chance(seeds.next());
  Rules::State state = Rules::start({{"figures", name_of(figures)}}, shop_chance);
  while (!state.over) {
    const Seat seat = Rules::to_act(state).list().front();
    BotTurn turn{.seat = seat, .chance = Chance(seeds.next())};
    const std::vector<Action> plan = strategies[seat](Rules::view(state, {seat}), turn);
    if (plan.empty() || plan.back().handles_a_piece()) {
      throw std::logic_error("a plan does not end in ready or reroll");
    }
    for (const Action& action : plan) {
      if (!state.players[seat].may(action, state.shop_of(seat))) {
        throw std::logic_error("a plan holds the illegal action " + notate_action(action));
      }
      state = Rules::apply(state, seat, action, shop_chance);
    }
    if (watch && Rules::disclosure(state, plan.back()) == Disclosure::revealing) {
      watch(*state.last_battle.report);
    }
  }
  return state;
}

SeriesScore play_series(const Strategy& challenger, const Strategy& opponent, FigureSet figures,
                        int matches, std::uint64_t first_seed) {
  SeriesScore score;
  for (int match = 0; match < matches; ++match) {
    const Seat side = match % 2;
    BySide<Strategy> strategies{opponent, opponent};
    strategies[side] = challenger;
    const SeatSet winners =
        Rules::outcome(play_match(strategies, figures, first_seed + match))->winners;
    if (winners.empty()) {
      ++score.draws;
    } else {
      ++(winners.contains(side) ? score.wins : score.losses);
    }
  }
  return score;
}

}  // namespace tabuleiro::war
