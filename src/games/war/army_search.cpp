#include "games/war/army_search.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "games/war/formation.hpp"
#include "games/war/guess.hpp"
#include "games/war/shopping.hpp"

namespace tabuleiro::war {
namespace {

// Scores are in thousandths of life, as battles count it.
constexpr int win_score = 400'000;
constexpr int classic_gold_score = 20'000;
/// A full hand can always merge and buy more, so gold keeps its worth to the end.
constexpr int legends_gold_score = 80'000;

constexpr int stages = 4;

struct Trial {
  Army army;
  int score = 0;
  int wins = 0;
};

struct Candidate {
  explicit Candidate(Plan traded)
      : plan(std::move(traded)),
        pieces(pieces_of(plan.player().hand)),
        wealth(plan.player().gold + price_of(pieces, plan.shop().figures())) {}

  int score() const { return best.score; }

  /// It has bought and sold, and placed nothing.
  Plan plan;
  Army pieces;
  /// The gold left, plus the price of the pieces.
  int wealth = 0;
  Trial best;
};

/// The classic hands within reach, but for those that leave an empty slot and the gold to fill it.
std::vector<Plan> list_purchases(const Plan& start) {
  std::vector<Plan> plans;
  for (const Muster& muster : all_musters()) {
    Plan plan = start;
    if (plan.trade_for(muster) &&
        std::ranges::none_of(classic_kinds, [&](Kind kind) { return plan.buy(kind); })) {
      plans.push_back(std::move(plan));
    }
  }
  return plans;
}

class ArmySearch {
public:
  ArmySearch(const View& view, BotTurn& turn, int guesses)
      : figures_(view.shop.figures()), turn_(turn) {
    for (int guess = 0; guess < guesses; ++guess) {
      enemies_.push_back(guess_preparation(view, opponent_of(turn.seat), turn.chance).army);
    }
  }

  /// Each stage spends an equal share of `tries`. The first lines up many hands once each; the
  /// others improve the placement of the best 16, then of 4, then of 1.
  Candidate best_of(std::vector<Candidate> hands, int tries) {
    const int share = tries / stages;
    keep_wealthiest(hands, share);
    for (Candidate& hand : hands) {
      hand.best = trial_of(line_up(hand.pieces, turn_.seat, figures_, turn_.chance), hand.wealth);
    }
    for (int stage = 1; stage < stages; ++stage) {
      std::ranges::stable_sort(hands, std::greater{}, &Candidate::score);
      keep_first(hands, 1U << (2 * (stages - 1 - stage)));
      for (int tried = 0; tried < share && !turn_.stop.stop_requested(); ++tried) {
        try_to_improve(hands[tried % hands.size()]);
      }
    }
    return hands.front();
  }

private:
  static void keep_first(std::vector<Candidate>& hands, std::size_t count) {
    hands.erase(hands.begin() + static_cast<int>(std::min(hands.size(), count)), hands.end());
  }

  /// Selling loses gold, so the wealthiest hands are the ones that need the fewest sales.
  void keep_wealthiest(std::vector<Candidate>& hands, std::size_t count) {
    for (int last = static_cast<int>(hands.size()) - 1; last > 0; --last) {
      std::swap(hands[last], hands[turn_.chance.below(last + 1)]);
    }
    std::ranges::stable_sort(hands, std::greater{}, &Candidate::wealth);
    keep_first(hands, count);
  }

  void try_to_improve(Candidate& hand) {
    Army army = hand.best.army;
    if (turn_.chance.below(4) == 0) {
      army = line_up(hand.pieces, turn_.seat, figures_, turn_.chance);
    } else {
      move_one_piece(army, turn_.seat, turn_.chance);
    }
    if (Trial tried = trial_of(std::move(army), hand.wealth); tried.score > hand.best.score) {
      hand.best = std::move(tried);
    }
  }

  Trial trial_of(Army army, int wealth) const {
    const Seat us = turn_.seat;
    const Seat them = opponent_of(us);
    Armies armies;
    armies[us] = army;
    const int gold_score = is_legends(figures_) ? legends_gold_score : classic_gold_score;
    Trial trial{std::move(army)};
    for (const Army& enemy : enemies_) {
      armies[them] = enemy;
      const BattleResult result = fight(figures_, armies);
      trial.score += result.life[us] - result.life[them];
      trial.score += gold_score * (result.bounty[us] - result.bounty[them] + wealth);
      if (result.winner) {
        trial.score += result.winner == us ? win_score : -win_score;
        trial.wins += result.winner == us ? 1 : 0;
      }
    }
    return trial;
  }

  const FigureTable& figures_;
  BotTurn& turn_;
  std::vector<Army> enemies_;
};

FoundArmy search_among(std::span<const Plan> plans, const View& view, BotTurn& turn,
                       SearchBudget budget) {
  ArmySearch search(view, turn, budget.guesses);
  Candidate found = search.best_of({plans.begin(), plans.end()}, budget.armies_tried);
  found.plan.deploy(found.best.army);
  return {found.plan, found.best.wins};
}

}  // namespace

SearchBudget budget_at(int level) {
  constexpr std::array<SearchBudget, top_bot_level - first_searching_level + 1> budgets{
      {{1, 4}, {1, 8}, {2, 12}, {3, 20}, {4, 32}, {6, 52}, {8, 88}, {12, 140}, {16, 240}}};
  return budgets[level - first_searching_level];
}

FoundArmy search_army(const View& view, BotTurn& turn, SearchBudget budget) {
  const Plan start(view.players[turn.seat], view.shop_of(turn.seat));
  const std::vector<Plan> plans =
      view.shop.is_legends() ? sample_purchases(start, budget.armies_tried / stages, turn.chance)
                             : list_purchases(start);
  return plans.empty() ? FoundArmy{start} : search_among(plans, view, turn, budget);
}

FoundArmy search_placement(const Plan& bought, const View& view, BotTurn& turn,
                           SearchBudget budget) {
  return search_among(std::vector(budget.armies_tried / stages, bought), view, turn, budget);
}

}  // namespace tabuleiro::war
