#include "war_lab/arena.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

namespace tabuleiro::war {
namespace {

bool is_other(const Muster& army, const Muster& other) {
  return army != other;
}

}  // namespace

Arena::Arena(const FigureTable& figures, int gold, int effort, std::uint64_t seed)
    : figures_(figures), effort_(effort), chance_(seed) {
  const int cheapest =
      std::ranges::min(std::span(figures.values).first(classic_kinds.size()), {}, &Figures::price)
          .price;
  for (const Muster& army : all_musters()) {
    const int left = gold - price_of(army, figures);
    if (left >= 0 && (left < cheapest || piece_count(army) == hand_size)) {
      full_armies_.push_back({army});
    }
  }
}

int Arena::score_over(int battles, const auto& runner, const std::vector<Muster>& opponents) {
  // Colours need not alternate, since a mirrored battle has the mirrored result.
  int total = 0;
  for (int battle = 0; battle < battles; ++battle) {
    const Armies armies{deploy(runner.army),
                        line_up(chance_.pick(opponents), red, figures_, chance_)};
    const auto winner = fight(figures_, armies).winner;
    if (winner != red) {
      total += winner ? 1000 : 500;
    }
  }
  return total / battles;
}

void Arena::race(auto& runners, const std::vector<Muster>& opponents) {
  int fought = 0;
  for (int left = static_cast<int>(runners.size()); left > 1; left = (left + 2) / 3) {
    const int battles = std::max(effort_ / left, 3);
    const auto heat = std::span(runners).first(left);
    for (auto& runner : heat) {
      const int total = runner.score * fought + score_over(battles, runner, opponents) * battles;
      runner.score = total / (fought + battles);
    }
    fought += battles;
    std::ranges::stable_sort(heat, std::greater{}, [](const auto& each) { return each.score; });
  }
}

std::vector<Standing> Arena::ranking() {
  std::vector<Standing> runners = full_armies_;
  std::vector<Muster> field(runners.size());
  std::ranges::transform(runners, field.begin(), &Standing::army);
  race(runners, field);
  return runners;
}

Standing Arena::best_reply(const Muster& army) {
  std::vector<Standing> replies = full_armies_;
  std::erase_if(replies, [&](const Standing& reply) { return reply.army == army; });
  race(replies, {army});
  return {replies.front().army, score_over(effort_, replies.front(), {army})};
}

Counter Arena::best_counter(const Muster& army, bool (*differs)(const Muster&, const Muster&)) {
  constexpr std::size_t shortlist = 4;
  constexpr int battles_a_formation = 4;
  std::vector<Standing> replies = full_armies_;
  std::erase_if(replies, [&](const Standing& reply) { return !differs(reply.army, army); });
  race(replies, {army});

  std::vector<Counter> counters(effort_ / battles_a_formation);
  for (std::size_t index = 0; index < counters.size(); ++index) {
    counters[index].army = deploy(replies[index % std::min(shortlist, replies.size())].army);
  }
  race(counters, {army});
  return {counters.front().army, score_over(effort_, counters.front(), {army})};
}

Counter Arena::refine(const Counter& counter, const Muster& army) {
  constexpr int battles_a_change = 25;
  std::vector<Counter> changed(effort_ / battles_a_change, {counter.army});
  for (Counter& each : std::span(changed).subspan(1)) {
    do {
      move_one_piece(each.army, blue, chance_);
    } while (chance_.below(2) == 0);
  }
  race(changed, {army});
  return {changed.front().army, score_over(effort_, changed.front(), {army})};
}

Muster muster_in(const Army& army) {
  Muster muster;
  for (const Placement& placement : army) {
    ++muster[placement.kind];
  }
  return muster;
}

bool is_unlike(const Muster& army, const Muster& other) {
  int shared = 0;
  for (const Kind kind : classic_kinds) {
    shared += std::min(army[kind], other[kind]);
  }
  return 2 * shared <= piece_count(army);
}

Counter counter_at_equal_gold(const FigureTable& figures, const Muster& army, int effort,
                              std::uint64_t seed) {
  constexpr int glance_effort = 100;
  constexpr int crushing_score = 850;
  constexpr int clear_score = 650;
  constexpr int most_refinements = 4;
  const int gold = std::max(price_of(army, figures), starting_gold);
  Counter counter = Arena(figures, gold, glance_effort, seed).best_counter(army, is_unlike);
  if (counter.score >= crushing_score) {
    return counter;
  }
  Arena arena(figures, gold, effort, seed);
  for (const auto differs : {is_unlike, is_other}) {
    counter = arena.best_counter(army, differs);
    for (int round = 0; round < most_refinements && counter.score < clear_score; ++round) {
      counter = arena.refine(counter, army);
    }
    if (counter.score >= clear_score) {
      break;
    }
  }
  return counter;
}

std::string describe(const Muster& army) {
  std::string text;
  for (const Kind kind : classic_kinds) {
    if (army[kind] > 0) {
      text += fmt::format("{}{}{}", text.empty() ? "" : " ", army[kind], letter_of(kind));
    }
  }
  return text;
}

}  // namespace tabuleiro::war
