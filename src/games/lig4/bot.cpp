#include "game/search/ladder.hpp"
#include "games/lig4/best_play.hpp"
#include "games/lig4/game.hpp"
#include "games/lig4/solver/prover.hpp"
#include "games/lig4/tree.hpp"

namespace tabuleiro::lig4 {
namespace {

struct Level {
  search::Skill skill;
  /// How often it has a blind spot for the opponent's fours.
  int oversight_percent = 0;
  /// What it may spend on the exact score before it falls back on `skill`.
  std::uint64_t solver_nodes = 0;
};

constexpr std::array<Level, top_bot_level + 1> levels = {{
    {.skill = {{.depth = 2, .tolerance = 100}, 60}, .oversight_percent = 100},
    {.skill = {{.depth = 2, .tolerance = 40}, 25}, .oversight_percent = 90},
    {.skill = {{.depth = 2, .tolerance = 16}, 8}, .oversight_percent = 70},
    {.skill = {{.depth = 3, .tolerance = 10}}, .oversight_percent = 50},
    {.skill = {{.depth = 4, .tolerance = 8}}, .oversight_percent = 30},
    {.skill = {{.depth = 4, .tolerance = 4}}, .oversight_percent = 12},
    {.skill = {{.nodes = 5'000, .tolerance = 4}}, .oversight_percent = 6},
    {.skill = {{.nodes = 20'000, .tolerance = 2}}, .solver_nodes = 1'024},
    {.skill = {{.nodes = 50'000, .tolerance = 2}}, .solver_nodes = 16'384},
    {.skill = {{.nodes = 200'000}}, .solver_nodes = 300'000},
    // It deliberates instead, and needs its skill only in an opening that it cannot decide.
    {.skill = {{.nodes = 500'000}}},
}};

std::optional<Column> top_levels_move(const Board& board, BotTurn& turn) {
  const Bracket bracket = deliberate(board, turn.stop).bracket;
  if (!bracket.is_decided()) {
    return std::nullopt;
  }
  const bool flip = board == board.mirror_image() && turn.chance.below(2) == 1;
  return flip ? mirrored(bracket.move) : bracket.move;
}

/// A move that wins, draws or loses as late as can be, if the level can prove which. Every level
/// takes a win at once, and blocks one threat of two.
std::optional<Column> proven_move(const Board& board, const Level& level, const BotTurn& turn) {
  Bracket bracket = Bracket::of(board);
  if (level.solver_nodes > 0) {
    const auto keep_going = [&](std::uint64_t nodes) {
      return nodes < level.solver_nodes && !turn.stop.stop_requested();
    };
    Prover(cleared_thread_table(), {.keep_going = keep_going}).find_score(board, bracket);
  }
  return bracket.is_decided() ? std::optional(bracket.move) : std::nullopt;
}

Column judged_move(const GridView& view, const Level& level, BotTurn& turn) {
  Tree::Position position{.board = board_of(view)};
  if (view.last && turn.chance.below(100) < level.oversight_percent) {
    position.sights[opponent_of(position.board.mover())] =
        draw_blind_spot({*view.last % column_count}, turn.chance);
  }
  return search::choose_move<Tree>(position, level.skill, turn);
}

}  // namespace

std::vector<Column> Bot::choose(const GridView& view, BotTurn& turn) {
  const Board board = board_of(view);
  const Level& level = levels.at(turn.level);
  const std::optional<Column> proven =
      turn.level == top_bot_level ? top_levels_move(board, turn) : proven_move(board, level, turn);
  return {proven ? *proven : judged_move(view, level, turn)};
}

}  // namespace tabuleiro::lig4
