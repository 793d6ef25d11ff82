#pragma once

#include "game/lesson.hpp"

namespace tabuleiro::dino::classic {

/// Each step starts in a real game, which its seed and actions lead to.
Lesson lesson();

}  // namespace tabuleiro::dino::classic
