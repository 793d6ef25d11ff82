#pragma once

#include <string_view>
#include <vector>

#include "game/lesson.hpp"

namespace tabuleiro::inline game {

/// A step that is written as lines of play, for a game whose actions are single words. A line is
/// the actions of both seats in order, such as "3 2 6".
struct WrittenStep {
  /// A try that goes astray in a way that has words of its own.
  struct Mistake {
    /// It may go on past the wrong action, with the rival's answer.
    std::string_view line;
    std::string_view fault;
  };

  std::string_view id;
  /// Empty for the usual opening.
  std::string_view board;
  /// The line that leads from there to the step.
  std::string_view opening;
  Seat learner = 0;
  /// Every right try. The first is shown to whoever asks for help.
  std::vector<std::string_view> right;
  /// The learner's actions in that one, where the seats do not simply take turns.
  std::string_view solution;
  std::vector<Mistake> mistakes;
  /// For any other wrong action, by the learner's turn. The last also serves for later turns.
  /// Empty only where the lines leave no other action.
  std::vector<Ruling> otherwise;
  /// Of the bot that answers where no line does.
  int rival_level = top_bot_level;
  StepClaim claim = StepClaim::none;
};

/// The texts that `written` refers to must outlive the step.
LessonStep step_from(const WrittenStep& written);

}  // namespace tabuleiro::inline game
