// The figures of docs/contributors/dino-balance.md.

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/dino/expedition/routes.hpp"
#include "games/dino/expedition/rules.hpp"
#include "section.hpp"

namespace tabuleiro::dino::expedition {
namespace {

using originals::Estimate;
using originals::Report;
using originals::Settings;

constexpr int middle_level = 5;

using Player = std::function<Action(const Position&, BotTurn&)>;

struct Expedition {
  Seat challenger = red;
  Position end;
  int turns = 0;
  int bumps = 0;
  int burns = 0;
  double animation_seconds = 0;
};

using Series = std::vector<Expedition>;

Player bot(int level) {
  return [level](const Position& position, BotTurn& turn) {
    turn.level = level;
    return bot_action(position, turn);
  };
}

/// The middle level, shown the position without what `hide` takes away. Where that makes it try a
/// bump that is not allowed, it looks again.
Player blind_bot(void (*hide)(Position&)) {
  return [hide, choose = bot(middle_level)](const Position& position, BotTurn& turn) {
    Position seen = position;
    hide(seen);
    const Action action = choose(seen, turn);
    const bool is_legal = std::ranges::count(actions_for(position, turn.seat), action) > 0;
    return is_legal ? action : choose(position, turn);
  };
}

void hide_boxes(Position& position) {
  position.boxes = {};
}

void hide_cracks(Position& position) {
  position.course = Trail(position.island.volcanoes[red]);
}

/// Any step of a quickest route to the egg and home. It takes what lies there, and seeks nothing.
Action runner_action(const Position& position, BotTurn& turn) {
  const std::vector<Action> steps = quickest_actions(position, turn.seat);
  return turn.chance.pick(steps);
}

/// The middle level, which runs on where it would have bumped.
Action gentle_action(const Position& position, BotTurn& turn) {
  const Action action = bot(middle_level)(position, turn);
  const Cell cell = position.dinos[turn.seat].cell;
  const bool bumps = is_step(action) && bump_at(position, turn.seat, destination(cell, action));
  return bumps ? runner_action(position, turn) : action;
}

/// No less than web/src/games/dino/timing.ts takes, since every change of score gets a notice here.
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

Expedition play_expedition(const Player& challenger, const Player& others, std::uint64_t seed,
                           Seat seat) {
  Chance chance(seed);
  BotTurn turn{.chance = Chance(~seed)};
  State state = start(chance);
  Expedition played{.challenger = seat};
  while (state.position.mover) {
    turn.seat = *state.position.mover;
    const Action action = (turn.seat == seat ? challenger : others)(state.position, turn);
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
Series play_series(const Player& challenger, int others, const Settings& settings) {
  return originals::play_all(settings.games, settings.jobs, [&](int game) {
    const std::uint64_t seed = static_cast<std::uint64_t>(settings.seed) << 32 | game;
    return play_expedition(challenger, bot(others), seed, game % dino_count);
  });
}

template <class Measure>
Estimate average(const Series& series, const Measure& measure) {
  std::vector<double> samples;
  samples.reserve(series.size());
  for (const Expedition& played : series) {
    samples.push_back(std::invoke(measure, played));
  }
  return originals::estimate(samples);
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

Estimate share_against(const Player& challenger, int others, const Settings& settings) {
  return challengers_share(play_series(challenger, others, settings));
}

/// A level's mark is its odds against the middle level, with level 0 at 800.
void report_levels(const Settings& settings, Report& report) {
  Report::heading(fmt::format(
      "Dino World, expedition: one against three of level 5, {} games a line", settings.games));
  std::vector<double> ratings;
  for (int level = 0; level <= top_bot_level; ++level) {
    const Estimate share =
        level == middle_level ? Estimate{25, 0} : share_against(bot(level), middle_level, settings);
    ratings.push_back(400 * std::log10(share.mean / (100 - share.mean)));
    const std::string name =
        fmt::format("level {}, mark {:.0f}", level, 800 + ratings.back() - ratings.front());
    if (level == top_bot_level) {
      report.figure(name, percent(share), "at least 45%", share.mean >= 45);
    } else {
      Report::note(name, level == middle_level ? "25% by symmetry" : percent(share));
    }
  }
  const Estimate run = share_against(runner_action, middle_level, settings);
  report.figure("shortest-route runner", percent(run), "under 15%", run.mean < 15);
  for (const auto& [name, player] : {std::pair{"level 5 that seeks no box", blind_bot(hide_boxes)},
                                     {"level 5 that sees no crack", blind_bot(hide_cracks)},
                                     {"level 5 that never bumps", gentle_action}}) {
    Report::note(name, percent(share_against(player, middle_level, settings)));
  }
}

void report_steps(const Settings& settings, Report& report) {
  Report::heading("Dino World, expedition: one against three, two levels lower");
  for (int level = 2; level <= top_bot_level; level += 2) {
    const Estimate share = share_against(bot(level), level - 2, settings);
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

void report_balance(const Settings& settings, Report& report) {
  report_levels(settings, report);
  report_steps(settings, report);
  for (const int level : {2, middle_level, top_bot_level}) {
    Report::heading(fmt::format("Dino World, expedition: four bots of level {}", level));
    const Series series = play_series(bot(level), level, settings);
    report_seats(series, report);
    report_endings(series, report);
    report_pace(series, report);
  }
}

}  // namespace
}  // namespace tabuleiro::dino::expedition

void tabuleiro::originals::measure_dino(const Settings& settings, Report& report) {
  dino::expedition::report_balance(settings, report);
}
