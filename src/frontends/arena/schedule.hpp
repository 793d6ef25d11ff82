#pragma once

#include <vector>

#include "frontends/arena/entrant.hpp"
#include "game/chance.hpp"

namespace tabuleiro::arena {

/// Entrants who play some games together, moving one seat on after each.
struct Meeting {
  /// Places in the contest's list of entrants.
  std::vector<int> entrants;
  int games = 0;
  /// The number of its first opening. Each is played once from each seat.
  int first_opening = 0;
};

/// A meeting for every `size` of so many entrants.
std::vector<Meeting> all_against_all(int entrants, int size, int games);

struct ClassFormat {
  /// Between each student and each mark, who is any entrant but a student.
  int games_a_mark = 20;
  /// About how many classmates each student meets, once from each seat.
  int rivals = 10;
  /// How many entrants share a game among classmates.
  int size = 2;
};

/// Meetings whose number grows in step with the class. `chance` chooses the rivals.
std::vector<Meeting> class_meetings(const std::vector<Entrant>& entrants, const ClassFormat& format,
                                    Chance chance);

struct Fixture {
  /// From 1.
  int number = 0;
  /// By side.
  std::vector<int> entrants;
  int opening = 0;
};

/// Deals out games in rounds, each with one game of every meeting that has any left.
class Schedule {
public:
  /// `meetings` must outlive it.
  explicit Schedule(const std::vector<Meeting>& meetings) : meetings_(meetings) {}

  /// There must be a game left.
  Fixture next();

private:
  const std::vector<Meeting>& meetings_;
  int dealt_ = 0;
  /// Counts a meeting in every round, whether or not it plays.
  std::size_t step_ = 0;
};

}  // namespace tabuleiro::arena
