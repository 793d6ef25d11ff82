#include "war_lab/bot_match.hpp"

#include <stdexcept>

#include "core/enum_names.hpp"
#include "games/war/bot.hpp"

namespace tabuleiro::war {

Strategy bot_at_level(int level) {
  return [level](const View& view, BotTurn& turn) {
    turn.level = level;
    return Bot::choose(view, turn);
  };
}

Rules::State play_match(const BySide<Strategy>& strategies, FigureSet figures, std::uint64_t seed) {
  Chance seeds(seed);
  Chance shop_chance(seeds.next());
  Rules::State state = Rules::start({{"figures", name_of(figures)}}, shop_chance);
  while (!state.over) {
    const Seat seat = Rules::to_act(state).list().front();
    BotTurn turn{.seat = seat, .chance = Chance(seeds.next())};
    const std::vector<Action> plan = strategies[seat](Rules::view(state, {seat}), turn);
    if (plan.empty() || plan.back() != Action::ready()) {
      throw std::logic_error("a plan does not end in ready");
    }
    for (const Action& action : plan) {
      if (!state.players[seat].may(action, state.shop)) {
        throw std::logic_error("a plan holds the illegal action " + notate_action(action));
      }
      state = Rules::apply(state, seat, action, shop_chance);
    }
  }
  return state;
}

SeriesScore play_series(const Strategy& challenger, const Strategy& opponent, FigureSet figures,
                        int matches) {
  SeriesScore score;
  for (int match = 0; match < matches; ++match) {
    const Seat side = match % 2;
    BySide<Strategy> strategies{opponent, opponent};
    strategies[side] = challenger;
    const SeatSet winners = Rules::outcome(play_match(strategies, figures, match))->winners;
    if (winners.empty()) {
      ++score.draws;
    } else {
      ++(winners.contains(side) ? score.wins : score.losses);
    }
  }
  return score;
}

}  // namespace tabuleiro::war
