#pragma once

#include <vector>

#include "game/lesson.hpp"

namespace tabuleiro::reversi {

const std::vector<Lesson>& lessons();

}  // namespace tabuleiro::reversi
