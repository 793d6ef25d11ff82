#pragma once

#include "game/lesson.hpp"

namespace tabuleiro::dino::expedition {

/// What the expedition adds to the classic game. Each step is on an island of its own.
Lesson lesson();

}  // namespace tabuleiro::dino::expedition
