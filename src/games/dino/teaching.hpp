#pragma once

#include "game/lesson_state.hpp"
#include "games/dino/rules.hpp"

// What the lessons of both maps are written with. The learner plays Red.

namespace tabuleiro::dino {

using Walk = std::vector<Action>;

inline constexpr std::string_view late_fault = "late";
inline constexpr std::string_view points_fault = "fewer_points";

constexpr Seed lesson_seed(int number) {
  return {static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8)};
}

inline std::vector<std::string> notated(const Walk& walk) {
  std::vector<std::string> texts;
  texts.reserve(walk.size());
  for (const Action action : walk) {
    texts.push_back(Rules::notate(action));
  }
  return texts;
}

/// Rivals that wait, or capture where they must.
inline std::vector<std::string> stand_still(const StepTry& so_far, Seat seat) {
  return {so_far.now.legal_actions(seat).back()};
}

/// For a game that is over: right if Red has won it alone.
template <class Position>
Ruling ruling_on_race(const Position& end) {
  return leaders_at_home(end) == SeatSet{red}
             ? Ruling::right()
             : Ruling::wrong(is_home(end, red) ? points_fault : late_fault);
}

}  // namespace tabuleiro::dino
