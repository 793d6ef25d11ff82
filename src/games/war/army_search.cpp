#include "games/war/army_search.hpp"

#include <algorithm>
#include <functional>

#include "games/war/formation.hpp"
#include "games/war/guess.hpp"

namespace tabuleiro::war {
namespace {

// Scores are in thousandths of life, as battles count it.
constexpr int win_score = 400'000;
constexpr int gold_score = 20'000;

struct Candidate {
  Muster muster;
  /// The gold that trading for `muster` leaves, plus the price of its pieces.
  int wealth = 0;
  Army army;
  int score = 0;
};

/// The hands within reach, but for those that leave an empty slot and the gold to fill it.
std::vector<Candidate> list_hands(const Plan& start) {
  std::vector<Candidate> hands;
  for (const Muster& muster : all_musters()) {
    Plan plan = start;
    if (!plan.trade_for(muster)) {
      continue;
    }
    const int wealth = plan.player().gold + price_of(muster, plan.shop().figures());
    if (std::ranges::none_of(kinds, [&](Kind kind) { return plan.buy(kind); })) {
      hands.push_back({muster, wealth});
    }
  }
  return hands;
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
    constexpr int stages = 4;
    const int share = tries / stages;
    keep_wealthiest(hands, share);
    for (Candidate& hand : hands) {
      hand.army = line_up(hand.muster, turn_.seat, figures_, turn_.chance);
      hand.score = score_of(hand);
    }
    for (int stage = 1; stage < stages; ++stage) {
      std::ranges::stable_sort(hands, std::greater{}, &Candidate::score);
      hands.resize(std::min<std::size_t>(hands.size(), 1U << (2 * (stages - 1 - stage))));
      for (int tried = 0; tried < share && !turn_.stop.stop_requested(); ++tried) {
        try_to_improve(hands[tried % hands.size()]);
      }
    }
    return hands.front();
  }

private:
  /// Selling loses gold, so the wealthiest hands are the ones that need the fewest sales.
  void keep_wealthiest(std::vector<Candidate>& hands, std::size_t count) {
    for (int last = static_cast<int>(hands.size()) - 1; last > 0; --last) {
      std::swap(hands[last], hands[turn_.chance.below(last + 1)]);
    }
    std::ranges::stable_sort(hands, std::greater{}, &Candidate::wealth);
    hands.resize(std::min(hands.size(), count));
  }

  void try_to_improve(Candidate& best) {
    Candidate tried = best;
    if (turn_.chance.below(4) == 0) {
      tried.army = line_up(tried.muster, turn_.seat, figures_, turn_.chance);
    } else {
      move_one_piece(tried.army, turn_.seat, turn_.chance);
    }
    tried.score = score_of(tried);
    if (tried.score > best.score) {
      best = std::move(tried);
    }
  }

  int score_of(const Candidate& candidate) const {
    const Seat us = turn_.seat;
    const Seat them = opponent_of(us);
    Armies armies;
    armies[us] = candidate.army;
    int total = 0;
    for (const Army& enemy : enemies_) {
      armies[them] = enemy;
      const BattleResult result = fight(figures_, armies);
      total += result.life[us] - result.life[them];
      total += gold_score * (result.bounty[us] - result.bounty[them] + candidate.wealth);
      if (result.winner) {
        total += result.winner == us ? win_score : -win_score;
      }
    }
    return total;
  }

  const FigureTable& figures_;
  BotTurn& turn_;
  std::vector<Army> enemies_;
};

}  // namespace

Plan search_army(const View& view, BotTurn& turn, SearchBudget budget) {
  Plan plan(view.players[turn.seat], view.shop);
  std::vector<Candidate> hands = list_hands(plan);
  if (!hands.empty()) {
    ArmySearch search(view, turn, budget.guesses);
    const Candidate best = search.best_of(std::move(hands), budget.armies_tried);
    plan.trade_for(best.muster);
    plan.deploy(best.army);
  }
  return plan;
}

}  // namespace tabuleiro::war
