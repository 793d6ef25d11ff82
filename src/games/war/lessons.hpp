#pragma once

#include <vector>

#include "game/lesson.hpp"

namespace tabuleiro::war {

/// The learner plays Blue. Each step starts in a real game, which its seed and actions lead to.
const std::vector<Lesson>& lessons();

}  // namespace tabuleiro::war
