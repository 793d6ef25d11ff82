#include "games/war/lesson_steps.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "game/lesson_state.hpp"
#include "games/war/plan.hpp"
#include "games/war/rules.hpp"

namespace tabuleiro::war {
namespace {

constexpr std::string_view in_hand_fault = "in_hand";
constexpr std::string_view unspent_fault = "unspent";

/// The first thing that Blue left undone before a battle.
std::optional<std::string_view> oversight_of(Player player, const Shop& shop,
                                             const StepTry& so_far) {
  if (std::cmp_less(player.army().size(), piece_count(muster_of(player.hand)))) {
    return in_hand_fault;
  }
  if (std::ranges::count(so_far.log, Verb::sell, verb_of) > 0) {
    return sold_fault;
  }
  player.ready = false;
  if (std::ranges::count(player.legal_actions(shop), Verb::buy, &Action::verb) > 0) {
    return unspent_fault;
  }
  return std::nullopt;
}

}  // namespace

Preparation red_fields(Army army) {
  return {.side = red, .placed = std::move(army), .is_ready = true};
}

StartingPosition match_after(StartingPosition start, const std::vector<Preparation>& preparations) {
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

LessonStep winning_step(std::string_view id, const StartingPosition& start,
                        std::vector<std::string> solution, const Diagnosis& diagnosis) {
  const auto judge = [start, diagnosis](const StepTry& so_far) {
    if (verb_of(so_far.log.back()) != Verb::ready) {
      return Ruling::go_on();
    }
    const Rules::State state = state_after<Rules>(start, so_far.log);
    const BattleReport& battle = *state.last_battle.report;
    if (battle.result.winner == blue) {
      return Ruling::right();
    }
    const Player& player = battle.players[blue];
    const Shop shop{state.shop.figure_set, battle.offers};
    return Ruling::wrong(oversight_of(player, shop, so_far)
                             .value_or(diagnosis.fault_of(player.army(), shop.figures())));
  };
  std::vector faults{in_hand_fault, sold_fault, unspent_fault};
  faults.insert(faults.end(), diagnosis.faults.begin(), diagnosis.faults.end());
  return {.id = id,
          .start = start,
          .judge = judge,
          .faults = std::move(faults),
          .solution = std::move(solution)};
}

}  // namespace tabuleiro::war
