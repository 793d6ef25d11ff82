#include "games/dino/expedition/lesson.hpp"

#include <algorithm>

#include "base/enum_names.hpp"
#include "games/dino/expedition/routes.hpp"
#include "games/dino/teaching.hpp"

namespace tabuleiro::dino::expedition {
namespace {

constexpr std::string_view burnt_fault = "burnt";
constexpr std::string_view missed_fault = "missed";

State played(const StartingPosition& start, std::span<const StepAction> log = {}) {
  return std::get<State>(state_after<Rules>(start, log));
}

std::string running_action(const Position& position) {
  return Rules::notate(quickest_actions(position, position.mover.value()).front());
}

/// The island of that seed, after every dino has run its quickest route for `rounds`.
StartingPosition island_after(int seed, int rounds) {
  StartingPosition start{.setup = {{"map", name_of(Map::expedition)}}, .seed = lesson_seed(seed)};
  for (int turn = 0; turn < rounds * dino_count; ++turn) {
    start.actions.push_back({running_action(played(start).position)});
  }
  return start;
}

bool burns_red(const Events& events) {
  return (events.seat == red && events.entered_lava) || events.caught[red] != Burn::none;
}

/// Asked after every action, of which `last` tells.
using Goal = bool (*)(const Position& now, const Events& last);

bool ate_fruit(const Position& /*now*/, const Events& last) {
  return last.ate_fruit;
}

bool opened_box(const Position& /*now*/, const Events& last) {
  return last.surprise.has_value();
}

bool saw_lava_flow(const Position& /*now*/, const Events& last) {
  return last.eruptions[red].has_value();
}

bool holds_egg(const Position& now, const Events& /*last*/) {
  return now.dinos[red].has_egg;
}

bool bumped(const Position& /*now*/, const Events& last) {
  return last.bump.has_value();
}

bool got_home(const Position& now, const Events& /*last*/) {
  return is_home(now, red);
}

/// Any way to the goal within `turns` and without a burn is right. The rivals stand still.
LessonStep errand(std::string_view id, const StartingPosition& start, Goal is_met,
                  std::size_t turns, const Walk& solution) {
  const auto judge = [start, is_met, turns](const StepTry& so_far) {
    const State now = played(start, so_far.log);
    const Events& last = now.last.value();
    if (burns_red(last)) {
      return Ruling::wrong(burnt_fault);
    }
    if (is_met(now.position, last)) {
      return Ruling::right();
    }
    const bool is_out_of_turns = now.position.mover == red && so_far.count_by(red) == turns;
    return is_out_of_turns ? Ruling::wrong(missed_fault) : Ruling::go_on();
  };
  return {.id = id,
          .start = start,
          .rivals = stand_still,
          .judge = judge,
          .faults = {burnt_fault, missed_fault},
          .solution = notated(solution)};
}

/// Any way of winning the game alone is right. The rivals run home.
LessonStep finish(std::string_view id, const StartingPosition& start, const Walk& solution) {
  const auto run_home = [start](const StepTry& so_far, Seat /*seat*/) {
    return std::vector{running_action(played(start, so_far.log).position)};
  };
  const auto judge = [start](const StepTry& so_far) {
    const Position now = played(start, so_far.log).position;
    return now.mover ? Ruling::go_on() : ruling_on_race(now);
  };
  return {.id = id,
          .start = start,
          .rivals = run_home,
          .judge = judge,
          .faults = {late_fault, points_fault},
          .solution = notated(solution)};
}

}  // namespace

/// The seeds were chosen for what lies around Red, as the tests state.
Lesson lesson() {
  using enum Action;
  return {"dino-expedition",
          {errand("fruit", island_after(0, 0), ate_fruit, 1, {n}),
           errand("box", island_after(108, 0), opened_box, 2, {w, w}),
           errand("crack", island_after(65, 5), saw_lava_flow, 1, {e}),
           errand("shortcut", island_after(40, 3), holds_egg, 4, {sw, sw, sw, capture}),
           errand("bump", island_after(175, 4), bumped, 1, {ne}),
           errand("beach", island_after(169, 11), got_home, 10, {sw, w, nw, nw, n, n}),
           finish("points", island_after(180, 13), {w, w, nw, n})}};
}

}  // namespace tabuleiro::dino::expedition
