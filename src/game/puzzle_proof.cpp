#include "game/puzzle_proof.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "game/symmetry.hpp"

namespace tabuleiro::inline game {
namespace {

/// Far below `puzzle_effort`, which leaves the judge room for positions off the solution.
constexpr int proof_effort = 3;
constexpr int fewest_choices = 3;
constexpr int fewest_empty_cells = 4;
/// In actions of both sides.
constexpr int longest_win = 13;
constexpr int longest_draw = 9;

constexpr int easiest_rating = 600;
constexpr int rating_for_a_failure = 50;
/// The levels above it call on the solver for every puzzle.
constexpr int top_rating_level = 8;
constexpr int tries_at_each_level = 4;

int count_empty_cells(const GridView& view) {
  return view.rows * view.columns - std::popcount(view.pieces[0] | view.pieces[1]);
}

std::string puzzle_id(const GridView& view, Symmetry symmetry) {
  const auto [own, opposing] = Symmetries(symmetry, view.rows, view.columns).shape_of(view).pieces;
  // `Chance` never changes, which makes it a hash that is fit to store.
  return fmt::format("{:012x}", Chance(Chance(own).next() ^ opposing).next() >> 16);
}

/// 1 for a win, 0 for a draw and -1 for a loss.
int result_of(const ScoredAction& scored) {
  return std::clamp(scored.worth.hundredths, -1, 1);
}

bool loses_at_once(const ScoredAction& scored) {
  return result_of(scored) < 0 && scored.moves_to_win == 1;
}

std::optional<Scores> exact_scores(const Analyst& analyst, const Line& line,
                                   const std::stop_token& stop) {
  Scores scores = analyst.appraise(line, {proof_effort, stop});
  const bool is_exact =
      std::ranges::all_of(scores, [](const ScoredAction& each) { return each.worth.exact; });
  return is_exact && !stop.stop_requested() ? std::optional(std::move(scores)) : std::nullopt;
}

/// Whether the best action is the only one to keep its result, and is more than a forced block.
bool has_one_answer(const Scores& scores) {
  const bool is_plain_block =
      scores[0].moves_to_win != 1 && std::all_of(scores.begin() + 1, scores.end(), loses_at_once);
  return result_of(scores[0]) > result_of(scores[1]) && !is_plain_block;
}

/// Follows the best play from `line`, whose scores `proven` holds, to the end of the game. False if
/// a side has to pass, or the way is too long or too hard to prove.
bool play_out(const Analyst& analyst, Line line, ProvenPuzzle& proven,
              const std::stop_token& stop) {
  std::vector<std::string>& solution = proven.puzzle.solution;
  const int longest = proven.puzzle.goal == PuzzleGoal::win ? longest_win : longest_draw;
  while (std::ssize(solution) < longest) {
    solution.push_back(most_stubborn(analyst, line, proven.scores.back()));
    line.log.push_back(solution.back());
    const GridView view = analyst.look_ahead(line).front();
    if (!view.mover) {
      return true;
    }
    std::optional<Scores> scores = view.passed ? std::nullopt : exact_scores(analyst, line, stop);
    if (!scores) {
      return false;
    }
    proven.scores.push_back(std::move(*scores));
  }
  return false;
}

/// A bot's decision at one of the solver's turns.
struct SolversTurn {
  Seat seat = 0;
  BotTask decide;
  const Scores& scores;
};

std::vector<SolversTurn> turns_of(const GameKind& kind, const ProvenPuzzle& proven) {
  StartingPosition start;
  for (const std::string& action : proven.puzzle.log) {
    start.actions.push_back({action});
  }
  const std::unique_ptr<Match> match = kind.start_from(start).value();
  std::vector<SolversTurn> turns;
  for (std::size_t step = 0; step < proven.scores.size(); ++step) {
    const Seat seat = match->to_act().list().front();
    if (step % 2 == 0) {
      turns.push_back({seat, match->bot_task(seat), proven.scores[step]});
    }
    match->play(seat, proven.puzzle.solution[step]).value();
  }
  return turns;
}

}  // namespace

std::string most_stubborn(const Analyst& analyst, const Line& line, const Scores& scores) {
  if (!loses_at_once(scores.front())) {
    return scores.front().action;
  }
  const auto wins_left = [&](const ScoredAction& defence) {
    Line after = line;
    after.log.push_back(defence.action);
    return std::ranges::count(analyst.look_ahead(after), std::optional<Seat>(), &GridView::mover);
  };
  return std::ranges::min_element(scores, {}, wins_left)->action;
}

bool may_be_puzzle(const GridView& view, Scale scale) {
  // A game that is decided by counting is played to its last cell.
  const int most_empty_cells = scale == Scale::margin ? longest_win : 26;
  const int empty_cells = count_empty_cells(view);
  return std::ssize(view.targets) >= fewest_choices && empty_cells >= fewest_empty_cells &&
         empty_cells <= most_empty_cells;
}

std::optional<ProvenPuzzle> prove_puzzle(const Analyst& analyst,
                                         const std::vector<std::string>& log,
                                         const std::stop_token& stop) {
  const Line line{.log = log};
  const GridView view = analyst.look_ahead(line).front();
  if (!may_be_puzzle(view, analyst.info().scale)) {
    return std::nullopt;
  }
  const std::optional<Scores> scores = exact_scores(analyst, line, stop);
  if (!scores || !has_one_answer(*scores)) {
    return std::nullopt;
  }
  const ScoredAction& best = scores->front();
  const bool wins = result_of(best) > 0;
  // These would be found too long in the end, at more cost.
  if (wins ? 2 * best.moves_to_win.value_or(0) - 1 > longest_win
           : count_empty_cells(view) > longest_draw) {
    return std::nullopt;
  }
  ProvenPuzzle proven{{.id = puzzle_id(view, analyst.info().symmetry),
                       .log = log,
                       .goal = wins ? PuzzleGoal::win : PuzzleGoal::draw,
                       .moves = best.moves_to_win},
                      {*scores}};
  return play_out(analyst, line, proven, stop) ? std::optional(std::move(proven)) : std::nullopt;
}

int first_rating(const GameKind& kind, const ProvenPuzzle& proven, const std::stop_token& stop) {
  const std::vector<SolversTurn> turns = turns_of(kind, proven);
  Chance seeds(std::stoull(proven.puzzle.id, nullptr, 16));
  int rating = easiest_rating;
  for (int level = 0; level <= top_rating_level; ++level) {
    const auto passes = [&](const SolversTurn& asked) {
      BotTurn turn{asked.seat, level, Chance(seeds.next())};
      const auto chosen =
          std::ranges::find(asked.scores, asked.decide(turn).front(), &ScoredAction::action);
      return result_of(*chosen) == result_of(asked.scores.front());
    };
    for (int tries = 0; tries < tries_at_each_level && !stop.stop_requested(); ++tries) {
      rating += std::ranges::all_of(turns, passes) ? 0 : rating_for_a_failure;
    }
  }
  return rating;
}

}  // namespace tabuleiro::inline game
