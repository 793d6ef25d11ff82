#include "game/search/alpha_beta.hpp"

#include <map>
#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "game/search/ladder.hpp"
#include "support/effort.hpp"
#include "support/property.hpp"

namespace tabuleiro::search {
namespace {

/// A game written out in full. A node without children is a finished game.
struct Node {
  Seat mover = 0;
  /// For the mover: the margin of a finished game, and otherwise the estimate.
  int worth = 0;
  std::vector<Node> children;
};

struct WrittenTree {
  using Position = const Node*;
  using Move = int;

  static constexpr int widest_margin = 2;

  static Seat mover(Position node) { return node->mover; }
  static std::optional<int> margin(Position node) {
    return node->children.empty() ? std::optional(node->worth) : std::nullopt;
  }
  static std::vector<int> moves(Position node) {
    std::vector<int> indices(node->children.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
  }
  static Position after(Position node, int move) { return &node->children[move]; }
  static Score estimate(Position node) { return node->worth; }
};

/// A game of at most `height` moves in which a side often moves twice.
Node random_game(int height, Chance& chance) {
  Node node{.mover = chance.below(2), .worth = chance.below(21) - 10};
  if (height == 0) {
    node.worth = chance.below(2 * WrittenTree::widest_margin + 1) - WrittenTree::widest_margin;
    return node;
  }
  for (int left = 1 + chance.below(4); left > 0; --left) {
    node.children.push_back(random_game(chance.below(8) == 0 ? 0 : height - 1, chance));
  }
  return node;
}

/// A game that seat 0 wins by `margin` after `length` forced moves.
Node forced_line(int length, int margin) {
  return length == 0 ? Node{.worth = margin} : Node{.children = {forced_line(length - 1, margin)}};
}

/// Plain minimax, always from the side of `seat`.
Score minimax(const Node& node, Seat seat, int ply, int depth) {
  const int worth = node.mover == seat ? node.worth : -node.worth;
  if (node.children.empty()) {
    return final_score(worth, ply);
  }
  if (ply == depth) {
    return worth;
  }
  std::set<Score> scores;
  for (const Node& child : node.children) {
    scores.insert(minimax(child, seat, ply + 1, depth));
  }
  return node.mover == seat ? *scores.rbegin() : *scores.begin();
}

using ScoreByMove = std::map<int, Score>;

ScoreByMove minimax_candidates(const Node& root, int depth, Score tolerance) {
  const Score best = minimax(root, root.mover, 0, depth);
  ScoreByMove scores;
  for (const int move : WrittenTree::moves(&root)) {
    const Score score = minimax(root.children[move], root.mover, 1, depth);
    if (score == best || (!is_decisive(best) && !is_decisive(score) && best - score <= tolerance)) {
      scores[move] = score;
    }
  }
  return scores;
}

ScoreByMove candidates_of(const Analysis<int>& analysis) {
  ScoreByMove scores;
  for (const auto& [move, score] : analysis.candidates) {
    scores[move] = score;
  }
  return scores;
}

std::vector<int> best_moves(const Node& root, const Limits& limits = {}) {
  std::vector<int> moves;
  for (const auto& candidate : analyse<WrittenTree>(&root, limits).candidates) {
    moves.push_back(candidate.move);
  }
  return moves;
}

TEST(AlphaBeta, FindsTheMovesAndScoresThatMinimaxFinds) {
  EXPECT_TRUE(holds(effort(1'000, 100), [](std::uint64_t seed) {
    Chance chance(seed);
    const Node root = random_game(6, chance);
    const Limits limits{.depth = 1 + chance.below(7), .tolerance = chance.below(5)};
    RC_ASSERT(candidates_of(analyse<WrittenTree>(&root, limits)) ==
              minimax_candidates(root, limits.depth, limits.tolerance));
  }));
}

TEST(AlphaBeta, OutOfNodesItAnswersFromTheLastFinishedDepth) {
  EXPECT_TRUE(holds(effort(1'000, 100), [](std::uint64_t seed) {
    Chance chance(seed);
    const Node root = random_game(6, chance);
    const Limits limits{.nodes = chance.below(150)};
    const Analysis<int> analysis = analyse<WrittenTree>(&root, limits);
    RC_ASSERT(analysis.nodes <= std::max<std::int64_t>(limits.nodes, std::ssize(root.children)));
    RC_ASSERT(candidates_of(analysis) == minimax_candidates(root, analysis.depth, 0));
  }));
}

TEST(AlphaBeta, SkipsWhatARefutationMakesIrrelevant) {
  const Node refuted{.mover = 1, .children = {forced_line(0, -1), forced_line(9, 1)}};
  const Node root{.children = {forced_line(0, 0), refuted}};
  const Analysis<int> analysis = analyse<WrittenTree>(&root, {});
  EXPECT_TRUE(analysis.solved);
  EXPECT_EQ(analysis.depth, 2);
}

TEST(AlphaBeta, PrefersTheQuickestWin) {
  const Node root{.children = {forced_line(4, 1), forced_line(2, 1), forced_line(3, 1)}};
  EXPECT_THAT(best_moves(root, {.tolerance = 50}), testing::ElementsAre(1));
}

TEST(AlphaBeta, PrefersTheSlowestLoss) {
  const Node root{.children = {forced_line(2, -1), forced_line(4, -1), forced_line(3, -1)}};
  EXPECT_THAT(best_moves(root, {.tolerance = 50}), testing::ElementsAre(1));
}

TEST(AlphaBeta, PrefersAWiderWinToAQuickerOne) {
  const Node root{.children = {forced_line(0, 1), forced_line(9, 2)}};
  EXPECT_THAT(best_moves(root), testing::ElementsAre(1));
}

TEST(AlphaBeta, LooksNoFurtherThanAWinThatCannotBeBettered) {
  const Node root{.children = {forced_line(9, 0), forced_line(1, WrittenTree::widest_margin)}};
  EXPECT_EQ(analyse<WrittenTree>(&root, {}).depth, 2);
}

TEST(AlphaBeta, AStoppedSearchStillAnswers) {
  const Node root = forced_line(9, 1);
  std::stop_source source;
  source.request_stop();
  const Analysis<int> analysis = analyse<WrittenTree>(&root, {}, source.get_token());
  EXPECT_EQ(analysis.depth, 1);
  EXPECT_FALSE(analysis.solved);
  EXPECT_EQ(analysis.candidates.size(), 1);
}

TEST(Ladder, ABotFallsIntoATrapOnlyInALapse) {
  const Node root{.children = {forced_line(1, 0), forced_line(1, -1), forced_line(1, 0)}};
  const Ladder ladder = {{{.lapse_percent = 100}, {.lapse_percent = 0}}};
  const auto choices_at = [&](int level) {
    BotTurn turn{.level = level, .chance = Chance(1)};
    std::set<int> choices;
    for (int game = 0; game < 50; ++game) {
      choices.insert(choose_move<WrittenTree>(&root, ladder, turn));
    }
    return choices;
  };
  EXPECT_THAT(choices_at(0), testing::ElementsAre(0, 1, 2));
  EXPECT_THAT(choices_at(1), testing::ElementsAre(0, 2));
}

}  // namespace
}  // namespace tabuleiro::search
