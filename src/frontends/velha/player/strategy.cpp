#include "frontends/velha/player/strategy.hpp"

#include <optional>

namespace tabuleiro::velha_player {
namespace {

template <class... Index>
constexpr CellSet cells_at(Index... index) {
  return (only_cell(index) | ...);
}

constexpr CellSet centre = cells_at(4);
constexpr CellSet corners = cells_at(0, 2, 6, 8);
constexpr CellSet edges = cells_at(1, 3, 5, 7);

constexpr std::array<ForkDefence, 14> all_fork_defences{{
    {cells_at(0, 8), edges},
    {cells_at(2, 6), edges},
    {cells_at(1, 3), cells_at(0)},
    {cells_at(1, 6), cells_at(0)},
    {cells_at(1, 5), cells_at(2)},
    {cells_at(0, 5), cells_at(2)},
    {cells_at(3, 7), cells_at(6)},
    {cells_at(3, 8), cells_at(6)},
    {cells_at(5, 7), cells_at(8)},
    {cells_at(2, 7), cells_at(8)},
    {cells_at(0, 7), cells_at(6)},
    {cells_at(5, 6), cells_at(8)},
    {cells_at(2, 3), cells_at(0)},
    {cells_at(1, 8), cells_at(2)},
}};

/// A board from the point of view of one side.
struct Sides {
  CellSet own = 0;
  CellSet theirs = 0;

  CellSet free() const { return velha::Board{{own, theirs}}.empty_cells(); }

  /// How many lines through `cell` hold `own_marks` of this side's marks and nothing else.
  int open_lines(int cell, int own_marks) const {
    return std::ranges::count_if(velha::lines, [&](CellSet line) {
      return (line & only_cell(cell)) != 0 && (line & theirs) == 0 &&
             std::popcount(line & own) == own_marks;
    });
  }

  std::optional<Cell> lowest_winning_cell() const {
    for (const int cell : list_cells(free())) {
      if (open_lines(cell, 2) > 0) {
        return Cell{cell};
      }
    }
    return std::nullopt;
  }
};

/// Draws a free cell of `group`, which must have one, favouring those on promising lines.
Cell pick_among(CellSet group, const Sides& sides, const Draw& draw) {
  const std::vector<int> candidates = list_cells(group & sides.free());
  std::vector<int> tickets;
  for (const int own_marks : {1, 0}) {
    for (const int cell : candidates) {
      tickets.insert(tickets.end(), sides.open_lines(cell, own_marks), cell);
    }
    if (!tickets.empty()) {
      return {tickets[draw(std::ssize(tickets))]};
    }
  }
  return {candidates[draw(std::ssize(candidates))]};
}

}  // namespace

std::span<const ForkDefence> fork_defences() {
  return all_fork_defences;
}

Cell Strategy::choose(CellSet own, CellSet theirs, const Draw& draw) const {
  const Sides sides{own, theirs};
  const auto defends = [&] { return draw(top_level) < level; };

  if (const auto win = sides.lowest_winning_cell()) {
    return *win;
  }
  if (const auto threat = Sides{theirs, own}.lowest_winning_cell(); threat && defends()) {
    return *threat;
  }
  if ((own | theirs) == 0 && draw(2) == 0) {
    return pick_among(corners, sides, draw);
  }
  if (theirs == centre && std::has_single_bit(own) && (own & corners) != 0) {
    return {velha::cell_count - 1 - std::countr_zero(own)};
  }
  const auto fork = std::ranges::find(forks, theirs, &ForkDefence::pair);
  if (own == centre && fork != forks.end() && defends()) {
    return pick_among(fork->replies, sides, draw);
  }
  if ((sides.free() & centre) != 0) {
    return {std::countr_zero(centre)};
  }
  return pick_among((sides.free() & corners) != 0 ? corners : edges, sides, draw);
}

}  // namespace tabuleiro::velha_player
