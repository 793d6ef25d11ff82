#pragma once

#include <vector>

#include "game/lesson.hpp"

namespace tabuleiro::velha {

const std::vector<Lesson>& lessons();

}  // namespace tabuleiro::velha
