#include "frontends/arena/schedule.hpp"

#include <algorithm>

namespace tabuleiro::arena {
namespace {

std::vector<int> in_random_order(std::vector<int> left, Chance& chance) {
  std::vector<int> order;
  while (!left.empty()) {
    order.push_back(chance.pick(left));
    std::erase(left, order.back());
  }
  return order;
}

/// Around a circle, each student meets the nearest on both sides.
void pair_classmates(const std::vector<int>& circle, int rivals, std::vector<Meeting>& meetings) {
  const int count = static_cast<int>(circle.size());
  for (int distance = 1; distance <= std::min((rivals + 1) / 2, count / 2); ++distance) {
    // Those who face each other across the circle are one pair, not two.
    for (int place = 0; place < (2 * distance == count ? distance : count); ++place) {
      meetings.push_back({{circle[place], circle[(place + distance) % count]}, 2, distance - 1});
    }
  }
}

/// The last table is filled with marks, or failing them with students who then play twice.
void seat_classmates(std::vector<int> queue, const std::vector<int>& marks, int size, int opening,
                     std::vector<Meeting>& meetings) {
  const std::vector<int> students = queue;
  queue.insert(queue.end(), marks.begin(), marks.end());
  queue.insert(queue.end(), students.begin(), students.end());
  for (int first = 0; first < std::ssize(students); first += size) {
    meetings.push_back({{queue.begin() + first, queue.begin() + first + size}, size, opening});
  }
}

}  // namespace

std::vector<Meeting> all_against_all(int entrants, int size, int games) {
  std::vector<Meeting> meetings;
  std::vector<int> is_chosen(entrants);
  std::fill_n(is_chosen.begin(), size, 1);
  do {
    Meeting& meeting = meetings.emplace_back(Meeting{.games = games});
    for (int entrant = 0; entrant < entrants; ++entrant) {
      if (is_chosen[entrant] != 0) {
        meeting.entrants.push_back(entrant);
      }
    }
  } while (std::ranges::prev_permutation(is_chosen).found);
  return meetings;
}

std::vector<Meeting> class_meetings(const std::vector<Entrant>& entrants, const ClassFormat& format,
                                    Chance chance) {
  std::vector<int> students;
  std::vector<int> marks;
  for (int place = 0; place < std::ssize(entrants); ++place) {
    if (entrants[place].defect.empty()) {
      (entrants[place].student.empty() ? marks : students).push_back(place);
    }
  }
  std::vector<Meeting> meetings;
  for (const int mark : marks) {
    for (const int student : students) {
      meetings.push_back({{student, mark}, format.games_a_mark});
    }
  }
  if (format.size == 2 || std::ssize(students) + std::ssize(marks) < format.size) {
    pair_classmates(in_random_order(students, chance), format.rivals, meetings);
    return meetings;
  }
  for (int deal = 0; deal * (format.size - 1) < format.rivals; ++deal) {
    const std::vector<int> queue = in_random_order(students, chance);
    seat_classmates(queue, in_random_order(marks, chance), format.size, deal, meetings);
  }
  return meetings;
}

Fixture Schedule::next() {
  for (;; ++step_) {
    const Meeting& meeting = meetings_[step_ % meetings_.size()];
    const int round = static_cast<int>(step_ / meetings_.size());
    if (round < meeting.games) {
      const int size = static_cast<int>(meeting.entrants.size());
      Fixture fixture{++dealt_, meeting.entrants, meeting.first_opening + round / size};
      std::ranges::rotate(fixture.entrants, fixture.entrants.begin() + round % size);
      ++step_;
      return fixture;
    }
  }
}

}  // namespace tabuleiro::arena
