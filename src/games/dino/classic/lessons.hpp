#pragma once

#include <vector>

#include "game/lesson.hpp"

namespace tabuleiro::dino::classic {

/// The learner plays Red. Each step starts in a real game, which its seed and actions lead to.
const std::vector<Lesson>& lessons();

}  // namespace tabuleiro::dino::classic
