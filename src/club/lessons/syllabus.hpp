#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "club/lessons/lesson_store.hpp"
#include "game/catalogue.hpp"
#include "game/lesson.hpp"

namespace tabuleiro::club {

/// A lesson with its game. Both last as long as the catalogue's games.
struct ListedLesson {
  const GameKind* game = nullptr;
  const Lesson* lesson = nullptr;

  bool has_done(const LessonStep& step, std::span<const DoneStep> done) const;
  /// Whether `done` has every one of its steps.
  bool is_complete(std::span<const DoneStep> done) const;
};

struct ListedStep {
  const GameKind* game = nullptr;
  const Lesson* lesson = nullptr;
  const LessonStep* step = nullptr;
};

/// The lessons of the current games, in the catalogue's order.
std::vector<ListedLesson> syllabus_of(const Catalogue& catalogue);

Result<ListedStep> find_step(const Catalogue& catalogue, std::string_view lesson,
                             std::string_view step);

}  // namespace tabuleiro::club
