#include "games/war/lessons.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "game/lesson_state.hpp"
#include "games/war/legends_lesson.hpp"
#include "games/war/lesson_steps.hpp"
#include "games/war/plan.hpp"
#include "games/war/rules.hpp"

namespace tabuleiro::war {
namespace {

constexpr std::string_view exposed_fault = "exposed";
constexpr std::string_view apart_fault = "apart";

/// Its shop offers an Archer, a Knight and an Orc in both of the first two rounds.
constexpr Seed lesson_seed{38};

LessonStep buying_step() {
  const StartingPosition start = match_after({.seed = lesson_seed}, {});
  const auto judge = [start](const StepTry& so_far) {
    const Hand hand = state_after<Rules>(start, so_far.log).players[blue].hand;
    return muster_of(hand)[Kind::knight] > 0 ? Ruling::right() : Ruling::wrong(other_piece_fault);
  };
  return {.id = "buy",
          .start = start,
          .judge = judge,
          .faults = {other_piece_fault},
          .solution = {"buy 1"}};
}

LessonStep placing_step() {
  const auto judge = [](const StepTry& so_far) {
    const Verb verb = verb_of(so_far.log.back());
    if (verb == Verb::sell) {
      return Ruling::wrong(sold_fault);
    }
    return verb == Verb::place ? Ruling::right() : Ruling::go_on();
  };
  return {.id = "place",
          .start = match_after({.seed = lesson_seed}, {{.spare = {Kind::knight}}}),
          .judge = judge,
          .faults = {sold_fault},
          .solution = {"place 0 2 4"}};
}

/// Whether some shooter has no hand-to-hand piece in a column ahead of its own.
bool has_exposed_shooter(const Army& army, const FigureTable& figures) {
  const auto shoots = [&](const Placement& piece) {
    return figures[piece.kind].weapon != Weapon::melee;
  };
  return std::ranges::any_of(army, [&](const Placement& shooter) {
    return shoots(shooter) && std::ranges::none_of(army, [&](const Placement& guard) {
             return !shoots(guard) && guard.cell.x > shooter.cell.x;
           });
  });
}

std::string_view misplacing_of(const Army& army, const FigureTable& figures) {
  return has_exposed_shooter(army, figures) ? exposed_fault : apart_fault;
}

LessonStep battle_step(std::string_view id, const std::vector<Preparation>& preparations,
                       std::vector<std::string> solution) {
  return winning_step(id, match_after({.seed = lesson_seed}, preparations), std::move(solution),
                      {misplacing_of, {exposed_fault, apart_fault}});
}

std::vector<LessonStep> war_steps() {
  using enum Kind;
  const Army two_lines{{knight, {2, 4}}, {knight, {2, 5}}, {archer, {0, 4}}, {archer, {0, 5}}};
  const Army archers{{archer, {1, 4}}, {archer, {1, 5}}};
  const Army reversed{{knight, {1, 4}}, {knight, {1, 5}}, {archer, {2, 4}}, {archer, {2, 5}}};
  const Army two_orcs{{orc, {7, 4}}, {orc, {7, 5}}};
  const Army patrol{{knight, {7, 4}}, {orc, {7, 5}}};
  const Army raiders{{knight, {7, 4}}, {orc, {7, 5}}, {orc, {7, 3}}};
  const Army wall{{knight, {7, 4}}, {knight, {7, 5}}, {knight, {7, 3}}, {orc, {7, 6}}};
  const Army horde{{knight, {7, 4}}, {orc, {7, 5}}, {orc, {7, 3}}, {orc, {7, 6}}};
  return {
      buying_step(),
      placing_step(),
      battle_step("ready", {red_fields(two_orcs), {.placed = two_lines}}, {"ready"}),
      battle_step(
          "spend", {red_fields(patrol)},
          {"buy 2", "buy 0", "buy 0", "place 0 2 4", "place 1 0 4", "place 2 0 5", "ready"}),
      battle_step("front", {red_fields(raiders), {.placed = archers, .spare = {knight, knight}}},
                  {"place 0 2 4", "place 1 2 5", "ready"}),
      battle_step("back", {red_fields(wall), {.placed = reversed}},
                  {"withdraw 2", "place 2 0 4", "withdraw 3", "place 3 0 5", "ready"}),
      battle_step("reinforce",
                  {red_fields(raiders), {.placed = two_lines, .is_ready = true}, red_fields(horde)},
                  {"buy 0", "buy 2", "buy 2", "place 0 2 4", "place 1 2 5", "place 2 0 4",
                   "place 3 0 5", "place 4 2 3", "place 5 0 3", "place 6 0 6", "ready"}),
  };
}

}  // namespace

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all{{"war", war_steps()}, {"war-legends", legends_steps()}};
  return all;
}

}  // namespace tabuleiro::war
