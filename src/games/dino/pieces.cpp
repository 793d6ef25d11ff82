#include "games/dino/pieces.hpp"

namespace tabuleiro::dino {

SeatSet leaders_at_home(const Herd& dinos, const Territories& territories) {
  SeatSet leaders;
  std::optional<int> most;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    const int points = dinos[seat].points();
    if (!is_home(dinos[seat], territories[seat]) || points < most) {
      continue;
    }
    if (points > most) {
      leaders = {};
      most = points;
    }
    leaders.insert(seat);
  }
  return leaders;
}

}  // namespace tabuleiro::dino
