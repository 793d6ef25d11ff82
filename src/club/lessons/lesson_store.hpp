#pragma once

#include <string>
#include <vector>

#include <boost/describe/class.hpp>

#include "base/user.hpp"

namespace tabuleiro::club {

/// A step of a lesson that someone has got right.
struct DoneStep {
  std::string lesson;
  std::string step;

  bool operator==(const DoneStep&) const = default;
};
BOOST_DESCRIBE_STRUCT(DoneStep, (), (lesson, step))

/// The part of a `Store` that holds progress in lessons. Whatever writes requires its users.
class LessonStore {
public:
  virtual ~LessonStore() = default;

  /// False if they had done it already, or are gone.
  virtual bool add(UserId user, const DoneStep& done) = 0;
  virtual std::vector<DoneStep> steps_done_by(UserId user) = 0;
  /// The player then has the steps of both, and the guest has none.
  virtual void move_to_player(UserId guest, UserId player) = 0;
};

}  // namespace tabuleiro::club
