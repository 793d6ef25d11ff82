#pragma once

#include <string>
#include <string_view>

#include <boost/json/value.hpp>

#include "games/dino/events.hpp"

// Writes the parts of a view that both maps have, as JSON and as text.

namespace tabuleiro::dino {

constexpr int number_of(Cell cell) {
  return cell.row * board_size + cell.column;
}

template <class Cells>
boost::json::array cells_json(const Cells& cells) {
  boost::json::array numbers;
  for (const Cell cell : cells) {
    numbers.emplace_back(number_of(cell));
  }
  return numbers;
}

boost::json::value death_json(std::optional<Death> death);
boost::json::object dino_json(const Dino& dino, const Territory& own);
boost::json::object events_json(const TurnEvents& events, const Volcanoes& volcanoes);

struct Mark {
  char symbol = '.';
  std::string_view meaning;
  CellSet cells;
};

/// The board, its legend and a line for each dino. A cell shows its dino, or else its first mark.
std::string draw_board(const Herd& dinos, int round, std::span<const Mark> marks);

}  // namespace tabuleiro::dino
