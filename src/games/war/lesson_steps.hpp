#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "game/lesson.hpp"
#include "games/war/player.hpp"

// What Medium War's lessons build their steps from.

namespace tabuleiro::war {

inline constexpr std::string_view other_piece_fault = "other_piece";
inline constexpr std::string_view sold_fault = "sold";

/// What a side has done in a round.
struct Preparation {
  Seat side = blue;
  /// Bought unless the hand holds them already.
  Army placed;
  /// Bought, and left in the hand.
  std::vector<Kind> spare;
  bool is_ready = false;
};

/// Red is ready from the start, so the battle begins as soon as the learner is.
Preparation red_fields(Army army);

/// `start`, and then `preparations`, whose pieces its shops must offer.
StartingPosition match_after(StartingPosition start, const std::vector<Preparation>& preparations);

Verb verb_of(const StepAction& made);

/// Why an army did not win, though all the gold was spent and every piece placed.
struct Diagnosis {
  std::function<std::string_view(const Army&, const FigureTable&)> fault_of;
  /// Every key that it may give.
  std::vector<std::string_view> faults;
};

/// Whatever wins the battle is right.
LessonStep winning_step(std::string_view id, const StartingPosition& start,
                        std::vector<std::string> solution, const Diagnosis& diagnosis);

}  // namespace tabuleiro::war
