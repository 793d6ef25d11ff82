#include "games/war/formation.hpp"

#include <algorithm>
#include <utility>

namespace tabuleiro::war {
namespace {

/// Puts each piece on the first empty cell that `suggest(kind, failures)` comes up with.
template <class Suggest>
Army place_each(Army army, Suggest suggest) {
  int failures = 0;
  for (auto piece = army.begin(); piece != army.end();) {
    piece->cell = suggest(piece->kind, failures);
    if (!is_on_board(piece->cell) ||
        std::ranges::count(army.begin(), piece, piece->cell, &Placement::cell) > 0) {
      ++failures;
      continue;
    }
    const Kind placed = piece->kind;
    if (++piece != army.end() && piece->kind != placed) {
      failures = 0;
    }
  }
  return army;
}

Army pieces_in(const Muster& muster) {
  Army army;
  army.reserve(hand_size);
  for (const Kind kind : kinds) {
    army.insert(army.end(), muster[kind], {kind});
  }
  return army;
}

std::vector<Muster> list_musters() {
  std::vector<Muster> musters{Muster{}};
  for (const Kind kind : classic_kinds) {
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

Army random_pieces(int count, const FigureTable& figures, Chance& chance) {
  Army army(count);
  for (Placement& piece : army) {
    piece.kind = chance.pick(kinds_in(figures));
    piece.star = is_legends(figures) && chance.below(4) == 0;
  }
  std::ranges::stable_sort(army, {}, &Placement::kind);
  return army;
}

Army pieces_of(const Hand& hand) {
  Army army;
  for (const auto& piece : hand) {
    if (piece) {
      army.push_back({piece->kind, {}, piece->star});
    }
  }
  std::ranges::sort(army, {},
                    [](const Placement& piece) { return std::pair(piece.kind, piece.star); });
  return army;
}

Cell random_cell(Seat side, Chance& chance) {
  const int cell = chance.below(zone_depth * board_size);
  return cell_at_depth(side, cell / board_size, cell % board_size);
}

Army scatter(const Muster& muster, Seat side, Chance& chance) {
  return scatter(pieces_in(muster), side, chance);
}

Army scatter(Army pieces, Seat side, Chance& chance) {
  return place_each(std::move(pieces), [&](Kind, int) { return random_cell(side, chance); });
}

Army line_up(const Muster& muster, Seat side, const FigureTable& figures, Chance& chance) {
  return line_up(pieces_in(muster), side, figures, chance);
}

Army line_up(Army pieces, Seat side, const FigureTable& figures, Chance& chance) {
  constexpr int front = zone_depth - 1;
  constexpr int edge_rows = 2;
  const int centre = edge_rows + chance.below(board_size - 2 * edge_rows);
  return place_each(std::move(pieces), [&](Kind kind, int failures) {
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
