// The terms and the method are those of docs/contributors/legends-balance.md.

#include <algorithm>
#include <ctime>
#include <functional>
#include <iterator>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "games/war/simulator.hpp"
#include "section.hpp"
#include "war_lab/buying_plans.hpp"
#include "war_lab/legends_counters.hpp"

namespace tabuleiro::war {
namespace {

using originals::Estimate;
using originals::estimate;
using originals::play_all;
using originals::Report;
using originals::Settings;

/// The first of a million seeds that no other `stage`, and no other `--seed`, uses.
std::uint64_t seeds_for(const Settings& settings, int stage) {
  return (settings.seed * std::uint64_t{100} + stage) * 1'000'000;
}

/// A match of the top bot costs as much as hundreds of others, so series take a part of `--games`.
int part_of_games(const Settings& settings, int divisor) {
  return std::max(settings.games / divisor, 2);
}

std::string share_text(const Estimate& share) {
  return fmt::format("{:.1f}% ± {:.1f}", share.mean, share.margin);
}

/// In percent, with a drawn match worth half. `challenger` is Blue and Red by turns.
Estimate share_of(const Strategy& challenger, int level, int matches, std::uint64_t first_seed,
                  int jobs) {
  return estimate(play_all(matches, jobs, [&](int match) {
    const Seat side = match % 2;
    BySide<Strategy> strategies{bot_at_level(level), bot_at_level(level)};
    strategies[side] = challenger;
    const SeatSet winners =
        Rules::outcome(play_match(strategies, FigureSet::legends, first_seed + match))->winners;
    return winners.empty() ? 50.0 : 100.0 * winners.contains(side);
  }));
}

/// A match between two bots of one level.
struct EvenMatch {
  std::optional<Seat> first_winner;
  SeatSet winners;
  /// The army that won each battle, as Blue's.
  std::vector<Army> winning_armies;
};

std::vector<EvenMatch> play_itself(int level, int matches, const Settings& settings) {
  return play_all(matches, settings.jobs, [&](int match) {
    EvenMatch played;
    const auto watch = [&](const BattleReport& battle) {
      const std::optional<Seat> winner = battle.result.winner;
      played.first_winner = battle.round == 1 ? winner : played.first_winner;
      if (winner) {
        const Army army = battle.players[*winner].army();
        played.winning_armies.push_back(winner == blue ? army : mirrored(army));
      }
    };
    const Rules::State end =
        play_match({bot_at_level(level), bot_at_level(level)}, FigureSet::legends,
                   seeds_for(settings, level) + match, watch);
    played.winners = Rules::outcome(end)->winners;
    return played;
  });
}

void report_first_round(int level, const std::vector<EvenMatch>& matches, Report& report) {
  std::vector<double> kept;
  for (const EvenMatch& match : matches) {
    if (match.first_winner) {
      kept.push_back(match.winners.empty() ? 50
                                           : 100 * match.winners.contains(*match.first_winner));
    }
  }
  if (kept.size() < 2) {
    report.figure(fmt::format("round 1's winner wins, level {}", level), "too few matches",
                  "under 62%", false);
    return;
  }
  const Estimate share = estimate(kept);
  report.figure(fmt::format("round 1's winner wins, level {}, {} matches", level, kept.size()),
                share_text(share), "under 62%", share.mean < 62);
}

double percent_with(Kind kind, const std::vector<Army>& armies) {
  const auto has_it = [&](const Army& army) {
    return std::ranges::count(army, kind, &Placement::kind) > 0;
  };
  return 100.0 * std::ranges::count_if(armies, has_it) / armies.size();
}

void report_pieces(const std::vector<Army>& armies, const std::vector<Army>& last, Report& report) {
  Report::heading(
      fmt::format("Medium War, legends: pieces in {} winning armies of level 10", armies.size()));
  for (const Kind kind : kinds) {
    const double share = percent_with(kind, armies);
    report.figure(name_of(kind),
                  fmt::format("{:.1f}%, last round {:.0f}%", share, percent_with(kind, last)),
                  "10% to 60%", share >= 10 && share <= 60);
  }
}

/// Those of the bots, and at each amount of gold a chain of answers to all that came before.
std::vector<Army> add_climbed(std::vector<Army> armies, const Settings& settings) {
  constexpr std::array golds{10, 15, 20, 30, 40, 50, 60};
  const auto chains = play_all(golds.size(), settings.jobs, [&](int index) {
    Chance chance(seeds_for(settings, 20) + index);
    std::vector<Army> chain{{{Kind::knight}}};
    for (int link = 0; link < part_of_games(settings, 250); ++link) {
      chain.push_back(climb_against(chain, golds[index], 300, chance));
    }
    return chain;
  });
  for (const std::vector<Army>& chain : chains) {
    armies.insert(armies.end(), chain.begin() + 1, chain.end());
  }
  return armies;
}

void report_counters(const std::vector<Army>& armies, const Settings& settings, Report& report) {
  Report::heading("Medium War, legends: counters at equal gold");
  const std::vector<Counter> counters = play_all(armies.size(), settings.jobs, [&](int index) {
    Chance chance(seeds_for(settings, 21) + index);
    return counter_to(armies[index], chance);
  });
  const auto unanswered = std::ranges::count_if(
      counters, [](const Counter& counter) { return counter.score < counter_score; });
  report.figure("armies found by search that have no counter",
                fmt::format("{} of {}", unanswered, armies.size()), "none", unanswered == 0);
  const auto weakest = std::ranges::min_element(counters, {}, &Counter::score);
  Report::note(fmt::format("the weakest counter scores {:.1f}%", weakest->score / 10.0),
               fmt::format("{} / {}", notate_army(weakest->army),
                           notate_army(mirrored(armies[weakest - counters.begin()]))));
}

/// The `kept` best of `plans` against a bot of `level`, whose search they also place with.
std::vector<BuyingPlan> best_plans(const std::vector<BuyingPlan>& plans, std::size_t kept,
                                   int level, int matches, const Settings& settings) {
  std::vector<std::pair<double, BuyingPlan>> ranked;
  for (const BuyingPlan& plan : plans) {
    const Estimate share = share_of(follow(plan, level), level, matches,
                                    seeds_for(settings, 30 + level), settings.jobs);
    ranked.emplace_back(share.mean, plan);
  }
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.first; });
  std::vector<BuyingPlan> best(kept);
  std::ranges::transform(std::span(ranked).first(kept), best.begin(),
                         [](const auto& entry) { return entry.second; });
  return best;
}

void report_plans(const Settings& settings, Report& report) {
  const std::vector<BuyingPlan> all = all_buying_plans();
  std::vector<BuyingPlan> leading;
  for (const BuyingPlan& plan : best_plans(all, 8, 4, part_of_games(settings, 40), settings)) {
    std::ranges::copy(manners_of(plan), std::back_inserter(leading));
  }
  const int matches = part_of_games(settings, 16);
  Report::heading(fmt::format(
      "Medium War, legends: the best of {} buying plans against level 10, {} matches a line",
      all.size(), matches));
  for (const BuyingPlan& plan : best_plans(leading, 3, 5, part_of_games(settings, 25), settings)) {
    const Estimate share = share_of(follow(plan, top_bot_level), top_bot_level, matches,
                                    seeds_for(settings, 50), settings.jobs);
    report.figure(describe(plan), share_text(share), "at most 35%", share.mean <= 35);
  }
}

void report_levels(const Settings& settings, Report& report) {
  Report::heading("Medium War, legends: levels");
  constexpr std::array levels{0, 1, 2, 4, 6, 8, top_bot_level};
  for (std::size_t step = 1; step < levels.size(); ++step) {
    const int level = levels[step];
    const int below = levels[step - 1];
    // The last step is narrow, so it takes more matches to tell from 50%.
    const int divisor = level == top_bot_level ? 4 : 10;
    const int matches = part_of_games(settings, level <= 4 ? 1 : divisor);
    const Estimate share = share_of(bot_at_level(level), below, matches,
                                    seeds_for(settings, 60 + level), settings.jobs);
    report.figure(fmt::format("level {} against level {}, {} matches", level, below, matches),
                  share_text(share), "clearly over 50%", share.mean - share.margin > 50);
  }
}

/// On one thread, since `clock` counts those of the whole process.
void report_battles(const Settings& settings, Report& report) {
  const FigureTable& figures = figures_of(FigureSet::legends);
  Chance chance(seeds_for(settings, 80));
  std::vector<Armies> battles(std::min(settings.games, 10'000) * 10);
  for (Armies& armies : battles) {
    for (const Seat side : sides) {
      armies[side] = scatter(random_pieces(hand_size, figures, chance), side, chance);
    }
  }
  Report::heading(
      fmt::format("Medium War, legends: {} random battles of eight against eight", battles.size()));
  std::vector<BattleResult> results(battles.size());
  const std::clock_t start = std::clock();
  std::ranges::transform(battles, results.begin(),
                         [&](const Armies& armies) { return fight(figures, armies); });
  const double rate = 1.0 * CLOCKS_PER_SEC * battles.size() / (std::clock() - start);
  report.figure("battles a CPU-second", fmt::format("{:.0f}", rate), "over 20,000", rate > 20'000);

  int lopsided = 0;
  for (std::size_t index = 0; index < battles.size(); ++index) {
    const auto& [blues, reds] = battles[index];
    const bool is_mirrored =
        fight(figures, {mirrored(reds), mirrored(blues)}) == mirrored(results[index]) &&
        !fight(figures, {blues, mirrored(blues)}).winner;
    lopsided += is_mirrored ? 0 : 1;
  }
  report.figure("battles whose mirror ends otherwise", fmt::format("{}", lopsided), "none",
                lopsided == 0);
}

void measure_legends(const Settings& settings, Report& report) {
  report_battles(settings, report);

  Report::heading("Medium War, legends: two bots of one level");
  for (const auto& [level, divisor] : {std::pair(1, 1), std::pair(4, 1), std::pair(7, 5)}) {
    report_first_round(level, play_itself(level, part_of_games(settings, divisor), settings),
                       report);
  }
  const auto top = play_itself(top_bot_level, part_of_games(settings, 16), settings);
  report_first_round(top_bot_level, top, report);

  std::vector<Army> armies;
  std::vector<Army> last;
  for (const EvenMatch& match : top) {
    if (!match.winning_armies.empty()) {
      last.push_back(match.winning_armies.back());
    }
    armies.insert(armies.end(), match.winning_armies.begin(), match.winning_armies.end());
  }
  report_pieces(armies, last, report);
  report_counters(add_climbed(std::move(armies), settings), settings, report);
  report_plans(settings, report);
  report_levels(settings, report);
}

}  // namespace
}  // namespace tabuleiro::war

void tabuleiro::originals::measure_war(const Settings& settings, Report& report) {
  war::measure_legends(settings, report);
}
