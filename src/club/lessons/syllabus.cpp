#include "club/lessons/syllabus.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tabuleiro::club {

bool ListedLesson::has_done(const LessonStep& step, std::span<const DoneStep> done) const {
  return std::ranges::any_of(
      done, [&](const DoneStep& one) { return one.lesson == lesson->id && one.step == step.id; });
}

bool ListedLesson::is_complete(std::span<const DoneStep> done) const {
  return std::ranges::all_of(lesson->steps,
                             [&](const LessonStep& step) { return has_done(step, done); });
}

std::vector<ListedLesson> syllabus_of(const Catalogue& catalogue) {
  std::vector<ListedLesson> listed;
  for (const GameKind* game : catalogue.current()) {
    if (const std::vector<Lesson>* lessons = game->lessons()) {
      for (const Lesson& lesson : *lessons) {
        listed.push_back({game, &lesson});
      }
    }
  }
  return listed;
}

Result<ListedStep> find_step(const Catalogue& catalogue, std::string_view lesson,
                             std::string_view step) {
  for (const ListedLesson& listed : syllabus_of(catalogue)) {
    if (listed.lesson->id != lesson) {
      continue;
    }
    const auto found = std::ranges::find(listed.lesson->steps, step, &LessonStep::id);
    if (found == listed.lesson->steps.end()) {
      return refuse(codes::not_found, fmt::format("the lesson {} has no such step", lesson));
    }
    return ListedStep{listed.game, listed.lesson, &*found};
  }
  return refuse(codes::not_found, "there is no such lesson");
}

}  // namespace tabuleiro::club
