#include "games/reversi/game.hpp"

#include <algorithm>
#include <bit>

#include "game/analyst_of.hpp"
#include "game/match_of.hpp"
#include "games/reversi/engine.hpp"
#include "games/reversi/engine/geometry.hpp"
#include "games/reversi/lessons.hpp"
#include "games/reversi/levels.hpp"
#include "games/reversi/notation.hpp"
#include "games/reversi/thinker.hpp"

namespace tabuleiro::reversi {
namespace {

/// While so many squares are empty, even the best bots pick freely among nearly equal moves, so
/// that their games differ. In hundredths of a disc.
constexpr int empties_in_opening = 49;
constexpr int opening_blur = 250;

/// What a move seems worth to a beginner, in hundredths of a disc: the discs that it turns and the
/// square that it takes. What it gives away does not count.
int instinct_for(const Board& board, Square square, const Skill& skill) {
  constexpr int a_disc = 150;
  constexpr int an_edge = 150;
  constexpr int a_corner = 600;
  const Bitboard flipped =
      flipped_by(square, board.discs(board.mover()), board.discs(opponent_of(board.mover())));
  const int for_discs = a_disc * std::popcount(flipped);
  if (skill.crowds_corners) {
    return for_discs + a_corner * std::popcount(only(square) & (x_squares | c_squares));
  }
  return for_discs + an_edge * std::popcount(only(square) & edges) +
         a_corner * std::popcount(only(square) & corners);
}

/// How many moves need a score. Instinct may favour any move, and a blur only the few best.
int lines_for(const Skill& skill) {
  if (skill.instinct_percent > 0) {
    return square_count;
  }
  return skill.blur > 0 ? 3 : 1;
}

Square pick_by_opinion(const Board& board, std::vector<ScoredMove> moves, const Skill& skill,
                       Chance& chance) {
  for (auto& [square, opinion] : moves) {
    const int instinct = instinct_for(board, square, skill);
    opinion += (instinct - opinion) * skill.instinct_percent / 100 + chance.below(skill.blur + 1);
  }
  return std::ranges::max_element(moves, {}, &ScoredMove::hundredths)->square;
}

}  // namespace

std::vector<Square> Bot::choose(const GridView& view, BotTurn& turn) {
  const Board board = board_of(view);
  if (std::has_single_bit(board.playable())) {
    return {{std::countr_zero(board.playable())}};
  }
  Skill skill = skill_at(turn.level);
  if (std::popcount(board.empty_squares()) >= empties_in_opening) {
    skill.blur = std::max(skill.blur, opening_blur);
  }
  const int lines = lines_for(skill);
  const Verdict verdict = think_afresh(
      board, {.depth = skill.depth, .nodes = skill.nodes, .stop = turn.stop, .lines = lines});

  // A bot that sees the end plays it out properly: the widest win, or the narrowest loss.
  const ScoredMove best = verdict.moves.front();
  const bool sees_wipe_out = std::abs(best.hundredths) == 100 * square_count;
  if (verdict.exact || sees_wipe_out) {
    return {best.square};
  }
  return {pick_by_opinion(board, verdict.moves, skill, turn.chance)};
}

const GameKind& game() {
  // The engine scores each within a disc of a draw.
  static constexpr std::string_view even_openings[] = {
#include "games/reversi/even_openings.inc"
  };
  static const AnalystOf<Rules, Engine, Notation> analyst;
  static const GameKindOf<Rules, Bot> kind(analyst, lessons(), even_openings);
  return kind;
}

}  // namespace tabuleiro::reversi
