#include <utility>

#include "club/tournaments/pairing.hpp"

namespace tabuleiro::club {

int rounds_in_cycle(int entrants) {
  return entrants % 2 == 0 ? entrants - 1 : entrants;
}

Round pair_round_robin(int entrants, int round) {
  // An odd number of entrants stand on a circle and meet their mirror image about a pivot. The
  // pivot meets the one entrant who is off the circle, or else rests. Moving the pivot half way
  // round each time makes everyone's seats alternate.
  const int circle = rounds_in_cycle(entrants);
  const int step = round % circle;
  const int pivot = step * ((circle + 1) / 2) % circle;

  Round pairings;
  if (circle < entrants) {
    pairings.push_back(step % 2 == 0 ? Pairing{{pivot, circle}} : Pairing{{circle, pivot}});
  }
  for (int distance = 1; distance <= circle / 2; ++distance) {
    pairings.push_back({{(pivot + distance) % circle, (pivot - distance + circle) % circle}});
  }
  if (round / circle % 2 == 1) {
    for (Pairing& pairing : pairings) {
      std::swap(pairing.entrants[0], pairing.entrants[1]);
    }
  }
  if (circle == entrants) {
    pairings.push_back(Pairing::bye(pivot));
  }
  return pairings;
}

}  // namespace tabuleiro::club
