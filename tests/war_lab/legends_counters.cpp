#include "war_lab/legends_counters.hpp"

#include <algorithm>

namespace tabuleiro::war {
namespace {

const FigureTable& legends_cards() {
  return figures_of(FigureSet::legends);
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

/// Per mille, against fresh random formations of `rival`.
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

}  // namespace

Army mirrored(Army army) {
  for (Placement& placement : army) {
    placement.cell = mirror(placement.cell);
  }
  return army;
}

BattleResult mirrored(BattleResult result) {
  if (result.winner) {
    result.winner = opponent_of(*result.winner);
  }
  std::ranges::reverse(result.life);
  std::ranges::reverse(result.bounty);
  return result;
}

Army climb_against(std::span<const Army> rivals, int gold, int tries, Chance& chance) {
  constexpr std::size_t formations = 24;
  constexpr int win_worth = 500'000;
  std::vector<Army> enemies(formations);
  for (std::size_t index = 0; index < formations; ++index) {
    const Army& rival = rivals[index % rivals.size()];
    // A quarter stand as they are.
    enemies[index] =
        4 * index < formations ? mirrored(rival) : line_up(rival, red, legends_cards(), chance);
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
    Army army;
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

Counter counter_to(const Army& army, Chance& chance) {
  constexpr int fresh_battles = 400;
  // Two standard errors of that many battles.
  constexpr int margin = 50;
  const int gold = std::max(price_of(army, legends_cards()), starting_gold);
  Counter best;
  for (const int tries : {40, 120, 400, 400, 1200, 1200}) {
    const Army found = climb_against(std::array{army}, gold, tries, chance);
    if (fight(legends_cards(), {found, mirrored(army)}).winner != blue) {
      continue;
    }
    if (const int score = score_against(found, army, fresh_battles, chance); score > best.score) {
      best = {found, score};
    }
    if (best.score >= counter_score + margin) {
      break;
    }
  }
  return best;
}

}  // namespace tabuleiro::war
