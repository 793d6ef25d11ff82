#include "games/war/lessons.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "game/lesson_state.hpp"
#include "games/war/plan.hpp"
#include "games/war/rules.hpp"

namespace tabuleiro::war {
namespace {

constexpr std::string_view other_piece_fault = "other_piece";
constexpr std::string_view sold_fault = "sold";
constexpr std::string_view in_hand_fault = "in_hand";
constexpr std::string_view unspent_fault = "unspent";
constexpr std::string_view exposed_fault = "exposed";
constexpr std::string_view apart_fault = "apart";

/// Its shop offers an Archer, a Knight and an Orc in both of the first two rounds.
constexpr Seed lesson_seed{38};

/// What a side has done in a round.
struct Preparation {
  Seat side = blue;
  /// Bought unless the hand holds them already.
  Army placed;
  /// Bought, and left in the hand.
  std::vector<Kind> spare;
  bool is_ready = false;
};

/// Red is ready from the start, so the battle begins as soon as the learner is.
Preparation red_fields(Army army) {
  return {.side = red, .placed = std::move(army), .is_ready = true};
}

StartingPosition match_after(const std::vector<Preparation>& preparations) {
  StartingPosition start{.seed = lesson_seed};
  for (const Preparation& preparation : preparations) {
    const Rules::State state = state_after<Rules>(start);
    Muster wanted;
    for (const Placement& placement : preparation.placed) {
      ++wanted[placement.kind];
    }
    for (const Kind kind : preparation.spare) {
      ++wanted[kind];
    }
    Plan plan(state.players[preparation.side], state.shop);
    plan.trade_for(wanted);
    plan.deploy(preparation.placed);
    for (const Action& action : plan.finish()) {
      if (preparation.is_ready || action.verb != Verb::ready) {
        start.actions.push_back({notate_action(action), preparation.side});
      }
    }
  }
  return start;
}

Verb verb_of(const StepAction& made) {
  return parse_action(made.action).value().verb;
}

LessonStep buying_step() {
  const StartingPosition start = match_after({});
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
          .start = match_after({{.spare = {Kind::knight}}}),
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

/// The first thing to mend in how Blue came to a battle that it did not win.
std::string_view cause_of_defeat(Player player, const Shop& shop, const StepTry& so_far) {
  const Army army = player.army();
  if (std::cmp_less(army.size(), piece_count(muster_of(player.hand)))) {
    return in_hand_fault;
  }
  if (std::ranges::count(so_far.log, Verb::sell, verb_of) > 0) {
    return sold_fault;
  }
  player.ready = false;
  if (std::ranges::count(player.legal_actions(shop), Verb::buy, &Action::verb) > 0) {
    return unspent_fault;
  }
  return has_exposed_shooter(army, shop.figures()) ? exposed_fault : apart_fault;
}

/// Whatever wins the battle is right.
LessonStep battle_step(std::string_view id, const std::vector<Preparation>& preparations,
                       std::vector<std::string> solution) {
  const StartingPosition start = match_after(preparations);
  const auto judge = [start](const StepTry& so_far) {
    if (verb_of(so_far.log.back()) != Verb::ready) {
      return Ruling::go_on();
    }
    const Rules::State state = state_after<Rules>(start, so_far.log);
    const BattleReport& battle = *state.last_battle.report;
    const Shop shop{state.shop.figure_set, battle.offers};
    return battle.result.winner == blue
               ? Ruling::right()
               : Ruling::wrong(cause_of_defeat(battle.players[blue], shop, so_far));
  };
  return {.id = id,
          .start = start,
          .judge = judge,
          .faults = {in_hand_fault, sold_fault, unspent_fault, exposed_fault, apart_fault},
          .solution = std::move(solution)};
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
  static const std::vector<Lesson> all{{"war", war_steps()}};
  return all;
}

}  // namespace tabuleiro::war
