#pragma once

#include <vector>

#include "game/lesson.hpp"

namespace tabuleiro::lig4 {

const std::vector<Lesson>& lessons();

}  // namespace tabuleiro::lig4
