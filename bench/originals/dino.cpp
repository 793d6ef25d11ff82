// The figures of docs/contributors/dino-balance.md.

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/dino/expedition/routes.hpp"
#include "games/dino/expedition/rules.hpp"
#include "section.hpp"

namespace tabuleiro::originals {
namespace {

using namespace dino;
using namespace dino::expedition;

/// In place of a level.
constexpr int runner = -1;
constexpr int middle_level = 5;

struct Expedition {
  Seat challenger = red;
  Position end;
  int turns = 0;
  int bumps = 0;
  int burns = 0;
  double animation_seconds = 0;
};

using Series = std::vector<Expedition>;

/// Any step of a quickest route to the egg and home. It takes what lies there, and seeks nothing.
Action runner_action(const Position& position, BotTurn& turn) {
  const std::vector<Action> steps = quickest_actions(position, turn.seat);
  return turn.chance.pick(steps);
}

/// As web/src/games/dino/timing.ts plays a turn, with a notice for all that changes a score.
double seconds_to_show(const Events& events) {
  constexpr double hop = 0.28;
  constexpr double breath = 0.07;
  constexpr double capture = 0.38;
  constexpr double notice = 1;
  constexpr double eruption = 0.68;
  const bool is_news = events.points != 0 || events.spent_star;
  const double pause = events.action == Action::capture ? capture : breath;
  const bool is_anyone_caught = events.caught != Events{}.caught;
  return hop + (is_news ? notice : pause) + (events.eruptions[red] ? eruption : 0) +
         (is_anyone_caught ? notice : 0);
}

Expedition play_expedition(int challenger, int others, std::uint64_t seed, Seat seat) {
  Chance chance(seed);
  BotTurn turn{.chance = Chance(~seed)};
  State state = start(chance);
  Expedition played{.challenger = seat};
  while (state.position.mover) {
    turn.seat = *state.position.mover;
    turn.level = turn.seat == seat ? challenger : others;
    const Action action = turn.level == runner ? runner_action(state.position, turn)
                                               : bot_action(state.position, turn);
    const Events events = take_turn(state.position, action, state.contents, chance);
    ++played.turns;
    played.bumps += events.bump ? 1 : 0;
    played.burns += (events.entered_lava ? 1 : 0) + dino_count -
                    static_cast<int>(std::ranges::count(events.caught, Burn::none));
    played.animation_seconds += seconds_to_show(events);
  }
  played.end = state.position;
  return played;
}

/// One against three, on a new island each game, with the one in each seat in turn.
Series play_series(int challenger, int others, const Settings& settings) {
  return play_all(settings.games, settings.jobs, [&](int game) {
    const std::uint64_t seed = static_cast<std::uint64_t>(settings.seed) << 32 | game;
    return play_expedition(challenger, others, seed, game % dino_count);
  });
}

template <class Measure>
Estimate average(const Series& series, const Measure& measure) {
  std::vector<double> samples;
  samples.reserve(series.size());
  for (const Expedition& played : series) {
    samples.push_back(std::invoke(measure, played));
  }
  return estimate(samples);
}

/// 100 for a win alone, 50 for one shared with another, and so on.
double percent_won(const Expedition& played, Seat seat) {
  const SeatSet winners = leaders_at_home(played.end);
  return winners.contains(seat) ? 100.0 / static_cast<double>(winners.list().size()) : 0;
}

Estimate challengers_share(const Series& series) {
  return average(series, [](const auto& played) { return percent_won(played, played.challenger); });
}

std::string percent(const Estimate& share) {
  return fmt::format("{:.1f}% ± {:.1f}", share.mean, share.margin);
}

void report_skill(const Settings& settings, Report& report) {
  Report::heading(
      fmt::format("Dino World, expedition: one against three, {} games a line", settings.games));
  const Estimate top = challengers_share(play_series(top_bot_level, middle_level, settings));
  report.figure("level 10 against level 5", percent(top), "at least 45%", top.mean >= 45);
  const Estimate run = challengers_share(play_series(runner, middle_level, settings));
  report.figure("shortest-route runner against level 5", percent(run), "under 15%", run.mean < 15);
  for (int level = 2; level <= top_bot_level; level += 2) {
    const Estimate share = challengers_share(play_series(level, level - 2, settings));
    report.figure(fmt::format("level {} against level {}", level, level - 2), percent(share),
                  "clearly over 25%", share.mean - share.margin > 25);
  }
}

void report_seats(const Series& series, Report& report) {
  std::array<double, dino_count> shares{};
  for (Seat seat = 0; seat < dino_count; ++seat) {
    shares[seat] =
        average(series, [seat](const auto& played) { return percent_won(played, seat); }).mean;
  }
  const auto [least, most] = std::ranges::minmax(shares);
  report.figure("wins by seat, %", fmt::format("{:.1f}", fmt::join(shares, " ")), "22% to 28%",
                least >= 22 && most <= 28);
}

void report_endings(const Series& series, Report& report) {
  std::map<int, double> endings;
  for (const Expedition& played : series) {
    endings[played.end.round] += 100.0 / static_cast<double>(series.size());
  }
  const auto [round, share] =
      *std::ranges::max_element(endings, {}, [](const auto& entry) { return entry.second; });
  report.figure("commonest last round", fmt::format("{:.1f}% in round {}", share, round),
                "at most 35%", share <= 35);
  const double unwon = average(series, [](const Expedition& played) {
                         return leaders_at_home(played.end).empty() ? 100 : 0;
                       }).mean;
  report.figure("games with no winner", fmt::format("{:.2f}%", unwon), "under 2%", unwon < 2);
  const double left_out =
      average(series, [](const Expedition& played) {
        const auto is_out = [](const Dino& one) { return one.egg_points == 0; };
        return 100.0 * std::ranges::count_if(played.end.dinos, is_out) / dino_count;
      }).mean;
  Report::note("dinos not home after round 30", fmt::format("{:.2f}%", left_out));
}

void report_pace(const Series& series, Report& report) {
  constexpr double seconds_to_think = 4;
  double longest = 0;
  const Estimate minutes = average(series, [&longest](const Expedition& played) {
    const double length = (played.animation_seconds + seconds_to_think * played.turns) / 60;
    longest = std::max(longest, length);
    return length;
  });
  report.figure("minutes, if four people think 4 s a turn",
                fmt::format("{:.1f}, at most {:.1f}", minutes.mean, longest), "under 10",
                longest < 10);
  const auto score = [](const Expedition& played) {
    return played.end.dinos[played.challenger].points();
  };
  Report::note(
      "turns, bumps and burns a game; points a dino",
      fmt::format("{:.0f}, {:.1f}, {:.1f}; {:.0f}", average(series, &Expedition::turns).mean,
                  average(series, &Expedition::bumps).mean,
                  average(series, &Expedition::burns).mean, average(series, score).mean));
}

}  // namespace

void measure_dino(const Settings& settings, Report& report) {
  report_skill(settings, report);
  for (const int level : {2, middle_level, top_bot_level}) {
    Report::heading(fmt::format("Dino World, expedition: four bots of level {}", level));
    const Series series = play_series(level, level, settings);
    report_seats(series, report);
    report_endings(series, report);
    report_pace(series, report);
  }
}

}  // namespace tabuleiro::originals
