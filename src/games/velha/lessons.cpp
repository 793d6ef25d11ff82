#include "games/velha/lessons.hpp"

#include "game/lesson_lines.hpp"

namespace tabuleiro::velha {

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all{
      {"velha",
       {
           step_from({.id = "first",
                      .right = {"4", "0", "1", "2", "3", "5", "6", "7", "8"},
                      .claim = StepClaim::keeps_result}),
           step_from({.id = "line",
                      .opening = "4 1 0 2",
                      .right = {"8"},
                      .otherwise = {Ruling::wrong("no_line")},
                      .claim = StepClaim::best_score}),
           step_from({.id = "block",
                      .opening = "0 4 8 1",
                      .right = {"7"},
                      .otherwise = {Ruling::punished("lost")},
                      .claim = StepClaim::keeps_result}),
           step_from({.id = "win_first",
                      .opening = "0 3 1 4",
                      .right = {"2"},
                      .mistakes = {{"5 2", "blocked"}},
                      .otherwise = {Ruling::punished("lost")},
                      .claim = StepClaim::keeps_result}),
           step_from({.id = "fork",
                      .opening = "4 1 0 8",
                      .right = {"6 3 2", "3 5 6"},
                      .otherwise = {Ruling::punished("no_fork"), Ruling::punished("no_line")},
                      .claim = StepClaim::best_score}),
           step_from({.id = "centre",
                      .opening = "0",
                      .learner = 1,
                      .right = {"4"},
                      .otherwise = {Ruling::punished("fork_coming")},
                      .claim = StepClaim::keeps_result}),
           step_from({.id = "stop_fork",
                      .opening = "0 4 8",
                      .learner = 1,
                      .right = {"1", "3", "5", "7"},
                      .otherwise = {Ruling::punished("forked")},
                      .claim = StepClaim::keeps_result}),
       }},
  };
  return all;
}

}  // namespace tabuleiro::velha
