#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "games/dino/rules.hpp"

namespace tabuleiro::dino {
namespace {

char mark_at(const Position& position, Cell cell) {
  for (Seat seat = 0; seat < dino_count; ++seat) {
    if (position.dinos[seat].is_alive() && position.dinos[seat].cell == cell) {
      return static_cast<char>('0' + seat);
    }
  }
  const std::array<std::pair<CellSet, char>, 6> marks{{{volcanoes, '^'},
                                                       {position.lava, '~'},
                                                       {position.craters, '#'},
                                                       {position.boxes, '?'},
                                                       {uncollected_eggs(position), 'e'},
                                                       {forts, 'F'}}};
  for (const auto& [cells, mark] : marks) {
    if (cells.contains(cell)) {
      return mark;
    }
  }
  return '.';
}

}  // namespace

std::string Rules::picture(const View& view) {
  std::string text;
  for (const Cell cell : whole_board) {
    text += mark_at(view.position, cell);
    text += cell.column == board_size - 1 ? '\n' : ' ';
  }
  text += fmt::format("round {}; ^ volcano, ~ lava, # crater, ? box, e egg, F fort\n",
                      view.position.round);
  for (Seat seat = 0; seat < dino_count; ++seat) {
    const Dino& dino = view.position.dinos[seat];
    text += fmt::format("seat {}: {} points{}{}{}\n", seat, dino.points(),
                        dino.has_egg ? ", egg" : "", dino.has_star ? ", star" : "",
                        dino.death ? fmt::format(", dead ({})", name_of(*dino.death)) : "");
  }
  return text;
}

}  // namespace tabuleiro::dino
