#include "games/war/formation.hpp"

#include <algorithm>

namespace tabuleiro::war {
namespace {

/// Puts each piece on the first empty cell that `suggest(kind, failures)` comes up with.
template <class Suggest>
Army place_each(const Muster& muster, Suggest suggest) {
  Army army;
  army.reserve(hand_size);
  for (const Kind kind : kinds) {
    int failures = 0;
    for (int placed = 0; placed < muster[kind];) {
      const Cell cell = suggest(kind, failures);
      if (is_on_board(cell) && std::ranges::count(army, cell, &Placement::cell) == 0) {
        army.push_back({kind, cell});
        ++placed;
      } else {
        ++failures;
      }
    }
  }
  return army;
}

std::vector<Muster> list_musters() {
  std::vector<Muster> musters{Muster{}};
  for (const Kind kind : kinds) {
    for (Muster muster : std::vector(musters)) {
      while (piece_count(muster) < hand_size) {
        ++muster[kind];
        musters.push_back(muster);
      }
    }
  }
  std::erase(musters, Muster{});
  return musters;
}

}  // namespace

const std::vector<Muster>& all_musters() {
  static const std::vector<Muster> musters = list_musters();
  return musters;
}

Muster random_muster(int count, Chance& chance) {
  Muster muster;
  for (int piece = 0; piece < count; ++piece) {
    ++muster[chance.pick(kinds)];
  }
  return muster;
}

Cell random_cell(Seat side, Chance& chance) {
  const int cell = chance.below(zone_depth * board_size);
  return cell_at_depth(side, cell / board_size, cell % board_size);
}

Army scatter(const Muster& muster, Seat side, Chance& chance) {
  return place_each(muster, [&](Kind, int) { return random_cell(side, chance); });
}

Army line_up(const Muster& muster, Seat side, const FigureTable& figures, Chance& chance) {
  constexpr int front = zone_depth - 1;
  constexpr int edge_rows = 2;
  const int centre = edge_rows + chance.below(board_size - 2 * edge_rows);
  return place_each(muster, [&](Kind kind, int failures) {
    const int spread = std::min(1 + failures / 2, board_size);
    const int row = centre - spread + chance.below(2 * spread + 1);
    const bool melee = figures[kind].weapon == Weapon::melee;
    return cell_at_depth(side, melee ? front : chance.below(front), row);
  });
}

void move_one_piece(Army& army, Seat side, Chance& chance) {
  Placement& moved = army[chance.below(static_cast<int>(army.size()))];
  const Cell to = random_cell(side, chance);
  if (const auto other = std::ranges::find(army, to, &Placement::cell); other != army.end()) {
    other->cell = moved.cell;
  }
  moved.cell = to;
}

}  // namespace tabuleiro::war
