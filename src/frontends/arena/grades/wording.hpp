#pragma once

#include <string>
#include <string_view>

#include "frontends/arena/grades/grades.hpp"

namespace tabuleiro::arena {

/// What a teacher reads, in one language. `{}` stands for what the member's name says.
struct GradeWording {
  std::string_view tag;
  std::string_view title_of_game;
  std::string_view games_and_seed;
  std::string_view cut_short_of_planned;
  std::string_view no_marks;
  std::string_view student;
  std::string_view rating;
  std::string_view interval;
  std::string_view level_beaten;
  std::string_view none;
  std::string_view level_number;
  std::string_view games;
  std::string_view balance;
  std::string_view forfeits;
  std::string_view not_run;
  std::string_view about_rating;
  std::string_view about_level;
  std::string_view marks;
  std::string_view error_output;
  std::string_view no_error_output;
  std::string_view rerun;
  std::string_view other_forfeits_count;
  std::string_view saved_games;
  std::string_view opponents;
  std::string_view opponent;
  std::string_view more_count;
  std::string_view replays;
  std::string_view game_number;
  std::string_view won;
  std::string_view drew;
  std::string_view lost;
  std::string_view forfeited;
  std::string_view back_to_top;
  std::string_view start;
  std::string_view previous;
  std::string_view next;
  std::string_view end;
  std::string_view step;
  std::string_view close;
  std::string_view crashed;
  std::string_view timed_out;
  std::string_view flooded;
  std::string_view bad_answer;
  std::string_view illegal_action;
  std::string_view over_limit;

  /// A few words for one of `arena::forfeits`.
  std::string_view cause(const Code& code) const;
  std::string_view result_of(const Appearance& part) const;
  /// "Level 3" for a built-in bot, or else `name_in_grades`.
  std::string name_of(const Entrant& entrant) const;
};

/// Portuguese for a locale or a language such as "pt_BR.UTF-8" or "pt", else English.
const GradeWording& grade_wording_for(std::string_view locale);

}  // namespace tabuleiro::arena
