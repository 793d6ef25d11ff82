#include "games/war/legends_lesson.hpp"

#include <algorithm>

#include "base/enum_names.hpp"
#include "games/war/lesson_steps.hpp"

namespace tabuleiro::war {
namespace {

constexpr std::string_view bunched_fault = "bunched";
constexpr std::string_view lost_fault = "lost";

/// It offers a Harpy, an Archer and a Knight. Blue's first reroll brings a Wizard, and round 2 an
/// Orc, a Golem and an Archer.
constexpr Seed knights_seed{96};
/// It offers a Harpy, an Archer and a Wizard.
constexpr Seed wizards_seed{20};

StartingPosition legends_after(const Seed& seed, const std::vector<Preparation>& preparations) {
  return match_after({.setup = {{"figures", name_of(FigureSet::legends)}}, .seed = seed},
                     preparations);
}

LessonStep reroll_step() {
  const StartingPosition start = legends_after(knights_seed, {});
  const auto judge = [](const StepTry& so_far) {
    return verb_of(so_far.log.back()) == Verb::reroll ? Ruling::right()
                                                      : Ruling::wrong(other_piece_fault);
  };
  return {.id = "reroll",
          .start = start,
          .judge = judge,
          .faults = {other_piece_fault},
          .solution = {"reroll"}};
}

LessonStep merge_step() {
  const auto judge = [](const StepTry& so_far) {
    const Verb verb = verb_of(so_far.log.back());
    if (verb == Verb::sell) {
      return Ruling::wrong(sold_fault);
    }
    if (verb == Verb::ready) {
      return Ruling::wrong(unfinished_fault);
    }
    return verb == Verb::merge ? Ruling::right() : Ruling::go_on();
  };
  return {.id = "merge",
          .start = legends_after(knights_seed, {{.spare = {Kind::knight, Kind::knight}}}),
          .judge = judge,
          .faults = {sold_fault},
          .solution = {"merge 0 1"}};
}

/// Blames any piece that is not of the `asked` kind.
Diagnosis asking_for(Kind asked) {
  const auto fault_of = [asked](const Army& army, const FigureTable&) {
    const auto is_asked = [asked](const Placement& piece) { return piece.kind == asked; };
    return std::ranges::all_of(army, is_asked) ? lost_fault : other_piece_fault;
  };
  return {fault_of, {other_piece_fault, lost_fault}};
}

std::string_view bunching_of(const Army& army, const FigureTable&) {
  const auto has_neighbour = [&](const Placement& piece) {
    return std::ranges::any_of(army, [&](const Placement& other) {
      return other.cell != piece.cell && distance_squared(other.cell, piece.cell) <= 2;
    });
  };
  return std::ranges::any_of(army, has_neighbour) ? bunched_fault : lost_fault;
}

}  // namespace

std::vector<LessonStep> legends_steps() {
  using enum Kind;
  const Army red_archers{{archer, {8, 3}}, {archer, {8, 4}}, {archer, {8, 5}}};
  const Army far_wizards{{wizard, {9, 3}}, {wizard, {9, 6}}};
  const Army red_wizards{{wizard, {8, 4}}, {wizard, {8, 5}}};
  const Army blue_wizards{{wizard, {1, 4}}, {wizard, {1, 5}}};
  const Army red_knights{{knight, {7, 3}}, {knight, {7, 4}}, {knight, {7, 5}}};
  const Army blue_archers{{archer, {1, 3}}, {archer, {1, 4}}, {archer, {1, 5}}};
  const auto always_lost = [](const Army&, const FigureTable&) { return lost_fault; };
  return {
      reroll_step(),
      merge_step(),
      winning_step(
          "shield", legends_after(knights_seed, {red_fields(red_archers)}),
          {"buy 2", "buy 2", "buy 2", "place 0 2 3", "place 1 2 4", "place 2 2 5", "ready"},
          asking_for(knight)),
      winning_step(
          "flight", legends_after(wizards_seed, {red_fields(far_wizards)}),
          {"buy 0", "buy 0", "buy 0", "place 0 2 3", "place 1 2 4", "place 2 2 5", "ready"},
          asking_for(harpy)),
      winning_step(
          "burst", legends_after(wizards_seed, {red_fields(red_wizards), {.placed = blue_wizards}}),
          {"withdraw 1", "place 1 1 6", "ready"}, {bunching_of, {bunched_fault, lost_fault}}),
      winning_step("comeback",
                   legends_after(knights_seed, {red_fields(red_knights),
                                                {.placed = blue_archers, .is_ready = true},
                                                red_fields(red_knights)}),
                   {"buy 1", "place 0 0 3", "place 1 0 4", "place 2 0 5", "place 3 2 4", "ready"},
                   {always_lost, {lost_fault}}),
  };
}

}  // namespace tabuleiro::war
