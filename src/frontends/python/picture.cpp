#include "frontends/python/picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/analyst.hpp"

namespace tabuleiro::python {
namespace {

std::string column_labels(int columns, bool lettered) {
  std::string text = lettered ? "  " : "";
  for (int column = 0; column < columns; ++column) {
    text += static_cast<char>((lettered ? 'a' : '1') + column);
    text += column == columns - 1 ? '\n' : ' ';
  }
  return text;
}

/// Labelled so that the actions can be read off it.
std::string grid_picture(const GridView& grid, Axes axes) {
  std::string text;
  if (axes != Axes::numbered_from_zero) {
    text = column_labels(grid.columns, axes == Axes::lettered_columns);
  }
  for (int cell = 0; cell < grid.rows * grid.columns; ++cell) {
    if (axes == Axes::lettered_columns && cell % grid.columns == 0) {
      text += fmt::format("{} ", cell / grid.columns + 1);
    }
    if (const std::optional<Seat> owner = grid.owner_of(cell)) {
      text += owner == 0 ? 'X' : 'O';
    } else {
      text += axes == Axes::numbered_from_zero ? std::to_string(cell) : ".";
    }
    text += cell % grid.columns == grid.columns - 1 ? '\n' : ' ';
  }
  return text + "X is seat 0, O is seat 1\n";
}

std::string seats_text(SeatSet seats) {
  const std::vector<Seat> listed = seats.list();
  return fmt::format("seat{} {}", listed.size() > 1 ? "s" : "", fmt::join(listed, ", "));
}

}  // namespace

std::string status_of(const Match& match) {
  const std::optional<Outcome> outcome = match.outcome();
  if (!outcome) {
    return seats_text(match.to_act()) + " to act";
  }
  return outcome->winners.empty() ? "nobody won" : seats_text(outcome->winners) + " won";
}

std::string picture_of(const GameKind& kind, const Match& match) {
  if (const std::optional<GridView> grid = match.grid()) {
    const Analyst* analyst = kind.analyst();
    return grid_picture(*grid, analyst ? analyst->info().axes : Axes::lettered_columns) +
           status_of(match);
  }
  Viewer every_seat;
  for (Seat seat = 0; seat < kind.info().seats; ++seat) {
    every_seat.insert(seat);
  }
  return match.picture(every_seat) + status_of(match);
}

}  // namespace tabuleiro::python
