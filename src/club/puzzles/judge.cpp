#include "club/puzzles/judge.hpp"

#include <algorithm>
#include <utility>

#include "game/match.hpp"
#include "game/puzzle_proof.hpp"

namespace tabuleiro::club {
namespace {

enum class Merit { wrong, slower, right };

/// A puzzle being played. Along its proven solution it needs no search.
class PuzzlePlay {
public:
  PuzzlePlay(const Analyst& analyst, const Puzzle& puzzle, std::stop_token stop)
      : analyst_(analyst),
        puzzle_(puzzle),
        effort_{puzzle_effort, std::move(stop)},
        line_{.log = puzzle.log},
        view_(analyst.look_ahead(line_).front()),
        solver_(*view_.mover) {}

  /// Plays the moves and their replies up to the first wrong one, which is left unplayed.
  Result<Judgement> follow(std::span<const std::string> moves) {
    Judgement judgement{.moves_left = length_of(puzzle_)};
    bool any_slower = false;
    for (const std::string& move : moves) {
      const Result<Merit> merit = merit_of(move);
      if (!merit) {
        return refuse(merit.error());
      }
      if (*merit == Merit::wrong) {
        return Judgement{.verdict = PuzzleVerdict::wrong, .moves_left = judgement.moves_left};
      }
      play(move);
      while (view_.mover == opponent_of(solver_)) {
        play(best_action());
      }
      judgement.slower = *merit == Merit::slower;
      any_slower = any_slower || judgement.slower;
      if (--judgement.moves_left == 0 || !view_.mover) {
        return Judgement{.verdict = PuzzleVerdict::solved, .slower = any_slower};
      }
    }
    return judgement;
  }

  void play(const std::string& action) {
    const Seat seat = *view_.mover;
    is_on_solution_ = is_on_solution_ && action == puzzle_.solution.at(steps_.size());
    line_.log.push_back(action);
    view_ = analyst_.look_ahead(line_).front();
    steps_.push_back({action, seat, view_});
  }

  void play_to_the_end() {
    while (view_.mover) {
      play(best_action());
    }
  }

  const std::vector<PuzzleStep>& steps() const { return steps_; }

private:
  Result<Merit> merit_of(const std::string& move) const {
    std::vector<std::string> legal;
    legal.reserve(view_.targets.size());
    for (const GridView::Target& target : view_.targets) {
      legal.push_back(target.action);
    }
    if (std::ranges::find(legal, move) == legal.end()) {
      return refuse(illegal_action(move, legal));
    }
    if (is_on_solution_ && move == puzzle_.solution.at(steps_.size())) {
      return Merit::right;
    }
    if (steps_.empty()) {
      return Merit::wrong;
    }
    const Scores scores = analyst_.appraise(line_, effort_);
    const auto played = std::ranges::find(scores, move, &ScoredAction::action);
    const int least = puzzle_.goal == PuzzleGoal::win ? 1 : 0;
    if (played == scores.end() || played->worth.hundredths < least) {
      return Merit::wrong;
    }
    return played->moves_to_win > scores.front().moves_to_win ? Merit::slower : Merit::right;
  }

  std::string best_action() const {
    if (is_on_solution_) {
      return puzzle_.solution.at(steps_.size());
    }
    return most_stubborn(analyst_, line_, analyst_.appraise(line_, effort_));
  }

  const Analyst& analyst_;
  const Puzzle& puzzle_;
  Effort effort_;
  Line line_;
  GridView view_;
  Seat solver_;
  bool is_on_solution_ = true;
  std::vector<PuzzleStep> steps_;
};

}  // namespace

int length_of(const Puzzle& puzzle) {
  return static_cast<int>(puzzle.solution.size() + 1) / 2;
}

Result<Judgement> judge_moves(const Analyst& analyst, const Puzzle& puzzle,
                              std::span<const std::string> moves, const std::stop_token& stop) {
  PuzzlePlay game(analyst, puzzle, stop);
  return game.follow(moves).map([&](Judgement judgement) {
    if (judgement.verdict == PuzzleVerdict::wrong) {
      game.play(moves[length_of(puzzle) - judgement.moves_left]);
    } else if (judgement.verdict == PuzzleVerdict::solved) {
      game.play_to_the_end();
    }
    judgement.steps = game.steps();
    return judgement;
  });
}

Result<Judgement> show_solution(const Analyst& analyst, const Puzzle& puzzle,
                                std::span<const std::string> moves, const std::stop_token& stop) {
  PuzzlePlay game(analyst, puzzle, stop);
  return game.follow(moves).map([&](const Judgement&) {
    game.play_to_the_end();
    return Judgement{PuzzleVerdict::shown, game.steps()};
  });
}

}  // namespace tabuleiro::club
