#include "war_lab/legends_trials.hpp"

#include <algorithm>

#include "games/war/formation.hpp"
#include "games/war/shopping.hpp"

namespace tabuleiro::war {
namespace {

const FigureTable& legends_cards() {
  return figures_of(FigureSet::legends);
}

void count_battle(SelfPlay& counts, const BattleReport& battle) {
  ++counts.battles;
  counts.timed_out += battle.result.timed_out() ? 1 : 0;
  counts.ticks += battle.result.last_tick;
  counts.rerolls += battle.players[blue].rerolls + battle.players[red].rerolls;
  if (battle.result.winner) {
    counts.winning_armies.push_back(battle.players[*battle.result.winner].army());
  }
}

/// Buys the wanted kind on offer of which it holds the fewest.
bool buy_wanted(Plan& plan, std::vector<Kind> wanted, Chance& chance) {
  const Muster held = muster_of(plan.player().hand);
  std::ranges::stable_sort(wanted, {}, [&](Kind kind) { return held[kind]; });
  return std::ranges::any_of(wanted, [&](Kind kind) {
    return plan.shop().offer_of(kind) && plan.player().gold >= legends_cards()[kind].price &&
           (plan.buy(kind) || (merge_any(plan, chance) && plan.buy(kind)));
  });
}

void change_army(Army& army, Chance& chance) {
  const int index = chance.below(static_cast<int>(army.size()));
  const int change = chance.below(8);
  const Cell cell = random_cell(blue, chance);
  if (change == 0 && army.size() > 1) {
    army.erase(army.begin() + index);
  } else if (change <= 2 && army.size() < hand_size &&
             std::ranges::count(army, cell, &Placement::cell) == 0) {
    army.push_back({chance.pick(kinds), cell});
  } else if (change == 3) {
    army[index].star = !army[index].star;
  } else if (change == 4) {
    army[index].kind = chance.pick(kinds);
  } else {
    move_one_piece(army, blue, chance);
  }
}

/// Of two kinds, with as many pieces and stars as `gold` allows.
Army army_for(int gold, Chance& chance) {
  const std::array pair{chance.pick(kinds), chance.pick(kinds)};
  Army army{{pair[0]}};
  for (int tried = 0; tried < 4 * hand_size; ++tried) {
    Army more = army;
    if (more.size() < hand_size && chance.below(3) > 0) {
      more.push_back({chance.pick(pair)});
    } else {
      more[chance.below(static_cast<int>(more.size()))].star = true;
    }
    army = price_of(more, legends_cards()) <= gold ? more : army;
  }
  return line_up(army, blue, legends_cards(), chance);
}

}  // namespace

SelfPlay play_itself(int level, int matches, std::uint64_t first_seed) {
  SelfPlay counts{.matches = matches};
  for (int match = 0; match < matches; ++match) {
    std::optional<Seat> first_winner;
    const auto watch = [&](const BattleReport& battle) {
      first_winner = battle.round == 1 ? battle.result.winner : first_winner;
      count_battle(counts, battle);
    };
    const Rules::State end = play_match({bot_at_level(level), bot_at_level(level)},
                                        FigureSet::legends, first_seed + match, watch);
    if (end.last_battle.report->result.winner) {
      counts.last_armies.push_back(counts.winning_armies.back());
    }
    const SeatSet winners = Rules::outcome(end)->winners;
    if (first_winner && !winners.empty()) {
      ++counts.decided;
      counts.won_by_first_winner += winners.contains(*first_winner) ? 1 : 0;
    }
  }
  return counts;
}

int count_with(const std::vector<Army>& armies, Kind kind) {
  return static_cast<int>(std::ranges::count_if(armies, [&](const Army& army) {
    return std::ranges::count(army, kind, &Placement::kind) > 0;
  }));
}

std::vector<BuyingPlan> all_buying_plans() {
  std::vector<std::vector<Kind>> choices{{kinds.begin(), kinds.end()}};
  for (std::size_t first = 0; first < kinds.size(); ++first) {
    choices.push_back({kinds[first]});
    for (std::size_t second = first + 1; second < kinds.size(); ++second) {
      choices.push_back({kinds[first], kinds[second]});
    }
  }
  std::vector<BuyingPlan> plans;
  for (const std::vector<Kind>& wanted : choices) {
    plans.insert(plans.end(), {{wanted, false}, {wanted, true}, {wanted, true, 2}});
  }
  return plans;
}

Strategy follow(const BuyingPlan& buying) {
  return [buying](const View& view, BotTurn& turn) {
    Plan plan(view.players[turn.seat], view.shop_of(turn.seat));
    const auto is_offered = [&](Kind kind) { return plan.shop().offer_of(kind).has_value(); };
    if (std::ranges::none_of(buying.wanted, is_offered) && can_afford_reroll(plan)) {
      return std::vector{Action::reroll()};
    }
    while (buy_wanted(plan, buying.wanted, turn.chance)) {
    }
    if (std::ranges::none_of(buying.wanted, is_offered) || plan.player().hand == Hand{}) {
      plan.buy_all(plan.shop().offers);
    }
    while (buying.merges_at_once && merge_any(plan, turn.chance)) {
    }
    Army pieces = pieces_of(plan.player().hand);
    if (view.round <= buying.rounds_thrown && !pieces.empty()) {
      pieces.resize(1);
    }
    plan.deploy(line_up(pieces, turn.seat, legends_cards(), turn.chance));
    return plan.finish();
  };
}

std::string describe(const BuyingPlan& plan) {
  std::string text;
  for (const Kind kind : plan.wanted) {
    text += letter_of(kind);
  }
  text += plan.merges_at_once ? ", merging at once" : ", merging for room";
  return plan.rounds_thrown > 0 ? text + ", throwing the first rounds" : text;
}

Army climb_against(const std::vector<Army>& rivals, int gold, int tries, Chance& chance) {
  constexpr std::size_t formations = 24;
  constexpr int win_worth = 500'000;
  std::vector<Army> enemies(formations);
  for (std::size_t index = 0; index < formations; ++index) {
    enemies[index] = line_up(rivals[index % rivals.size()], red, legends_cards(), chance);
  }
  const auto merit_of = [&](const Army& army) {
    int merit = 0;
    for (const Army& enemy : enemies) {
      const BattleResult result = fight(legends_cards(), {army, enemy});
      merit += result.life[blue] - result.life[red] + (result.winner == blue ? win_worth : 0);
    }
    return merit;
  };
  Army best = army_for(gold, chance);
  int best_merit = merit_of(best);
  for (int tried = 0; tried < tries; ++tried) {
    // The first third are fresh starts.
    Army army = best;
    do {
      army = 3 * tried < tries ? army_for(gold, chance) : best;
      do {
        change_army(army, chance);
      } while (chance.below(3) == 0);
    } while (price_of(army, legends_cards()) > gold);
    if (const int merit = merit_of(army); merit > best_merit) {
      best = army;
      best_merit = merit;
    }
  }
  return best;
}

int score_against(const Army& army, const Army& rival, int battles, Chance& chance) {
  int total = 0;
  for (int battle = 0; battle < battles; ++battle) {
    const auto winner =
        fight(legends_cards(), {army, line_up(rival, red, legends_cards(), chance)}).winner;
    if (winner != red) {
      total += winner ? 1000 : 500;
    }
  }
  return total / battles;
}

}  // namespace tabuleiro::war
