#include "games/lig4/lessons.hpp"

#include "game/lesson_lines.hpp"

namespace tabuleiro::lig4 {
namespace {

/// The lowest level that overlooks nothing.
constexpr int teaching_level = 7;

}  // namespace

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all{
      {"lig4",
       {
           step_from({.id = "first", .right = {"4", "1", "2", "3", "5", "6", "7"}}),
           step_from({.id = "line",
                      .opening = "4 4 3 3 5 2",
                      .right = {"6"},
                      .otherwise = {Ruling::wrong("no_line")},
                      .claim = StepClaim::best_score}),
           step_from({.id = "diagonal",
                      .opening = "5 4 4 6 3 5 5 6 6 4",
                      .right = {"6"},
                      .otherwise = {Ruling::wrong("no_line")},
                      .claim = StepClaim::best_score}),
           step_from({.id = "block",
                      .opening = "4 6 4 6 3 2 3 6",
                      .right = {"6"},
                      .otherwise = {Ruling::punished("lost")},
                      .rival_level = teaching_level,
                      .claim = StepClaim::survives_reply}),
           step_from({.id = "beneath",
                      .opening = "3 4 2 4 6 2 4 3",
                      .right = {"4", "2", "3", "6", "7"},
                      .otherwise = {Ruling::punished("lost")},
                      .rival_level = teaching_level,
                      .claim = StepClaim::survives_reply}),
           step_from({.id = "both_ends",
                      .opening = "4 4 5 5",
                      .right = {"3 2 6", "6 7 3"},
                      .mistakes = {{"2 3", "one_threat"}, {"7 6", "one_threat"}},
                      .otherwise = {Ruling::wrong("no_threat"), Ruling::wrong("no_line")},
                      .claim = StepClaim::best_score}),
           step_from({.id = "stacked",
                      .opening = "4 4 5 3 4 5 4 4 5 4",
                      .right = {"7 6 6"},
                      .mistakes = {{"6 7", "one_threat"}},
                      .otherwise = {Ruling::wrong("no_threat"), Ruling::wrong("no_line")},
                      .claim = StepClaim::best_score}),
           step_from(
               {.id = "odd_row",
                .opening = "3 4 4 4 6 4 4 3 3 5 3 6 3 3 5 5 5 5 6 6 6 1 7 1 1 6 1 7 7 1 7 1 7 7",
                .right = {"5 4 2 2 2"},
                .mistakes = {{"4 5", "even_row"}, {"2 5", "too_soon"}},
                .claim = StepClaim::keeps_result}),
       }},
  };
  return all;
}

}  // namespace tabuleiro::lig4
