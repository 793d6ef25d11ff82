#include "games/dino/classic/lesson.hpp"

#include <string>
#include <utility>

#include "games/dino/classic/strategies.hpp"
#include "games/dino/teaching.hpp"

namespace tabuleiro::dino::classic {
namespace {

constexpr std::string_view waited_fault = "waited";
constexpr std::string_view detour_fault = "detour";
constexpr std::string_view died_fault = "died";

/// The game after as many rounds as Red has actions. Whoever has none waits.
StartingPosition island_after(int seed, const Walk& by_red, const Walk& by_brown = {}) {
  StartingPosition start{.seed = lesson_seed(seed)};
  for (std::size_t round = 0; round < by_red.size(); ++round) {
    const Action browns = by_brown.empty() ? Action::wait : by_brown[round];
    for (const Action action : {by_red[round], browns, Action::wait, Action::wait}) {
      start.actions.push_back({Rules::notate(action)});
    }
  }
  return start;
}

Position position_after(const StartingPosition& start, std::span<const StepAction> log) {
  return std::get<State>(state_after<Rules>(start, log)).position;
}

Rivals brown_walks(const Walk& walk) {
  std::vector<StepAction> script;
  script.reserve(walk.size());
  for (const Action action : walk) {
    script.push_back({brown, Rules::notate(action)});
  }
  return scripted_rivals(std::move(script), stand_still);
}

/// What is wrong with Red's `action`, by the lava that Red could see when it chose.
std::optional<std::string_view> fault_on_route(const Position& before, Action action) {
  if (action == Action::wait) {
    return waited_fault;
  }
  const bool is_on_route =
      action == Action::capture ||
      steps_on_shortest_routes(before, red).contains(destination(before.dinos[red].cell, action));
  return is_on_route ? std::nullopt : std::optional(detour_fault);
}

using Arrival = bool (*)(const Position&);

bool has_set_out(const Position& position) {
  return position.dinos[red].cell != territories[red].start;
}

bool has_reached_egg(const Position& position) {
  return must_capture(position, red);
}

bool holds_egg(const Position& position) {
  return position.dinos[red].has_egg;
}

bool has_won(const Position& position) {
  return !position.mover && leaders_at_home(position) == SeatSet{red};
}

/// Any shortest route is right. The other dinos stand still, so that only Red and the lava move.
LessonStep route_step(std::string_view id, const StartingPosition& start, Arrival has_arrived,
                      const Walk& solution) {
  const auto judge = [start, has_arrived](const StepTry& so_far) {
    const Position now = position_after(start, so_far.log);
    if (!now.dinos[red].is_alive()) {
      return Ruling::wrong(died_fault);
    }
    if (const StepAction& last = so_far.log.back(); last.seat == red) {
      const Position before = position_after(start, so_far.log.first(so_far.log.size() - 1));
      if (const auto fault = fault_on_route(before, Rules::parse(last.action).value())) {
        return Ruling::wrong(*fault);
      }
    }
    return has_arrived(now) ? Ruling::right() : Ruling::go_on();
  };
  return {.id = id,
          .start = start,
          .rivals = stand_still,
          .judge = judge,
          .faults = {waited_fault, detour_fault, died_fault},
          .solution = notated(solution)};
}

/// Any way of winning the game alone is right.
LessonStep race_step(std::string_view id, const StartingPosition& start, Rivals rivals,
                     const Walk& solution) {
  const auto judge = [start](const StepTry& so_far) {
    const Position now = position_after(start, so_far.log);
    if (!now.dinos[red].is_alive()) {
      return Ruling::wrong(died_fault);
    }
    return now.mover ? Ruling::go_on() : ruling_on_race(now);
  };
  return {.id = id,
          .start = start,
          .rivals = std::move(rivals),
          .judge = judge,
          .faults = {died_fault, late_fault, points_fault},
          .solution = notated(solution)};
}

/// The seeds were chosen for where their lava flows and what their boxes hold, as the tests state.
std::vector<LessonStep> dino_steps() {
  using enum Action;
  constexpr int calm_island = 49;
  constexpr int race_level = 2;
  return {
      route_step("step", island_after(calm_island, {}), has_set_out, {w}),
      route_step("egg", island_after(calm_island, {w}), holds_egg, {w, w, w, capture}),
      route_step("fort", island_after(calm_island, {w, w, w, w, capture}), has_won,
                 {n, n, nw, n, n}),
      route_step("lava", island_after(82, Walk(6, wait)), has_reached_egg, {n, nw, nw, sw, sw, s}),
      race_step("box", island_after(144, {w, nw, w, sw, capture, n}, {e, e, e, e, capture, n}),
                brown_walks({ne, n, n, n}), {n, n, n, nw}),
      route_step("star", island_after(597, {w, w, w, w, capture, n}), has_won, {n, nw, n, n}),
      race_step("race", island_after(calm_island, {}), bot_rivals(race_level),
                {w, w, w, w, capture, n, n, n, n, nw}),
  };
}

}  // namespace

Lesson lesson() {
  return {"dino", dino_steps()};
}

}  // namespace tabuleiro::dino::classic
