#pragma once

#include <vector>

#include "game/lesson.hpp"

namespace tabuleiro::war {

/// What Legends adds, for someone who knows the classic game.
std::vector<LessonStep> legends_steps();

}  // namespace tabuleiro::war
