#include "game/search/ladder.hpp"

namespace tabuleiro::search {

Limits draw_limits(const Skill& skill, Chance& chance) {
  Limits limits = skill.limits;
  if (chance.below(100) < skill.lapse_percent) {
    limits.depth = 1;
  }
  return limits;
}

}  // namespace tabuleiro::search
