#include "games/dino/classic/lava.hpp"
#include "games/dino/classic/rules.hpp"
#include "games/dino/classic/strategies.hpp"

namespace tabuleiro::dino::classic {
namespace {

/// For the levels below the reference: how many turns in 100 are played at random.
constexpr std::array<int, reference_level> wandering{60, 35, 20, 12, 5};
/// For the levels above it: the most games that are played out for one action.
constexpr std::array<int, top_bot_level - reference_level> playout_budgets{400, 800, 1600, 4000,
                                                                           12000};

/// The reference bot's action, then every other one that is not sure to kill the dino.
std::vector<Action> sensible_actions(const Position& position, Seat seat) {
  std::vector<Action> actions{reference_action(position)};
  const Cell from = position.dinos[seat].cell;
  for (const Action action : actions_for(position, seat)) {
    const bool is_fatal =
        is_step(action) && foreseen_death(position, seat, destination(from, action));
    if (action != actions.front() && !is_fatal) {
      actions.push_back(action);
    }
  }
  return actions;
}

}  // namespace

Action bot_action(const Position& position, BotTurn& turn) {
  const std::vector<Action> actions = sensible_actions(position, turn.seat);
  if (turn.level > reference_level) {
    const int playouts = playout_budgets.at(turn.level - reference_level - 1);
    return most_winning_action(position, actions, playouts, turn);
  }
  if (turn.level < reference_level && turn.chance.below(100) < wandering.at(turn.level)) {
    return turn.chance.pick(actions);
  }
  return actions.front();
}

}  // namespace tabuleiro::dino::classic
