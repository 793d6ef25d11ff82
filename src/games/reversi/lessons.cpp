#include "games/reversi/lessons.hpp"

#include "game/lesson_lines.hpp"

namespace tabuleiro::reversi {

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all{
      {"reversi",
       {
           step_from({.id = "first", .right = {"f5", "d3", "c4", "e6"}}),
           step_from({.id = "two_lines",
                      .opening = "f5 d6 c7 f4",
                      .right = {"d3"},
                      .otherwise = {Ruling::wrong("one_line")}}),
           step_from({.id = "corner",
                      .opening = "e6 d6 c6 f4 c3 b7 b6 b5",
                      .right = {"a8"},
                      .otherwise = {Ruling::wrong("no_corner")}}),
           step_from({.id = "near_corner",
                      .opening = "c4 e3 f2 c6 f4 f3 d6 e2 d2 d1",
                      .right = {"e1", "g3", "b6"},
                      .mistakes = {{"g2 h1", "gave_corner"}, {"b7 a8", "gave_corner"}}}),
           step_from({.id = "mobility",
                      .opening = "d3 c5 c6 e3 b5 a5 a4 c3",
                      .right = {"a6"},
                      .otherwise = {Ruling::wrong("many_moves")}}),
           step_from({.id = "pass",
                      .board = "--X-OOOO"
                               "---OOOOO"
                               "XOOOXOOO"
                               "XXXXOXOO"
                               "XXOOXXOO"
                               "XXOXXOOO"
                               "XXXOOOOO"
                               "XXXXXOXX X",
                      .right = {"a2"},
                      .otherwise = {Ruling::punished("can_move")},
                      .claim = StepClaim::keeps_result}),
           step_from({.id = "squeeze",
                      .board = "XXXXXO--"
                               "OXXXOO-X"
                               "OOOOOOO-"
                               "OOOXOXOO"
                               "OXXOXXOO"
                               "OXOXXOXO"
                               "OXXXXXOO"
                               "OXOOOOOO X",
                      .right = {"g1 g2 h1"},
                      .mistakes = {{"g2 h1", "gave_corner"}, {"h3 h1", "gave_corner"}},
                      .otherwise = {Ruling::punished("no_corner")},
                      .claim = StepClaim::keeps_result}),
           step_from({.id = "last_moves",
                      .board = "OXOOOXXX"
                               "OOOOOOOX"
                               "OOOXOOO-"
                               "OOXOXOOO"
                               "OXXXOXXX"
                               "OOXXOOXX"
                               "OXXXXXO-"
                               "XXXXXOOO X",
                      .right = {"h7 h3"},
                      .solution = "h7 h3",
                      .mistakes = {{"h3 h7", "greedy"}},
                      .claim = StepClaim::keeps_result}),
       }},
  };
  return all;
}

}  // namespace tabuleiro::reversi
