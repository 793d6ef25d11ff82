#include "terminal/board.hpp"

#include <algorithm>

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "base/text.hpp"
#include "terminal/colours.hpp"

namespace tabuleiro::terminal {
namespace {

std::optional<int> optional_number(const boost::json::value& value) {
  return value.is_null() ? std::nullopt : std::optional(value.to_number<int>());
}

bool is_in_winning_line(const GridView& grid, int cell) {
  return std::ranges::any_of(grid.lines, [cell](const std::vector<int>& line) {
    return std::ranges::find(line, cell) != line.end();
  });
}

const GridView::Target* target_at(const GridView& grid, int cell) {
  const auto found = std::ranges::find(grid.targets, cell, &GridView::Target::cell);
  return found == grid.targets.end() ? nullptr : &*found;
}

std::string draw_cell(const GridView& grid, int cell, const BoardStyle& style) {
  const std::optional<Seat> owner = grid.owner_of(cell);
  if (!owner) {
    const bool marked = style.mark_legal_moves && target_at(grid, cell) != nullptr;
    return marked ? paint("*", inks::legal_move, style.colour)
                  : paint(".", inks::faint, style.colour);
  }
  const std::string piece = seat_mark(*owner, style.colour);
  if (is_in_winning_line(grid, cell)) {
    return paint(piece, inks::winning_line, style.colour);
  }
  return paint(piece, inks::last_move, style.colour && grid.last == cell);
}

bool is_all_digits(const std::string& word) {
  return word.find_first_not_of("0123456789") == std::string::npos;
}

/// Counted from 0; nothing if `digits` is outside the `count` places that start at `origin`.
std::optional<int> place_of(const std::string& digits, int origin, int count) {
  const std::optional<int> number = parse_natural(digits);
  if (!number || *number < origin || *number - origin >= count) {
    return std::nullopt;
  }
  return *number - origin;
}

}  // namespace

GridView read_grid(const boost::json::value& position) {
  GridView grid{.rows = position.at("rows").to_number<int>(),
                .columns = position.at("columns").to_number<int>(),
                .last = optional_number(position.at("last")),
                .passed = optional_number(position.at("passed"))};
  for (int cell = 0; cell < grid.rows * grid.columns; ++cell) {
    if (const std::optional<Seat> owner = optional_number(position.at("cells").at(cell))) {
      grid.pieces.at(*owner) |= only_cell(cell);
    }
  }
  for (const auto& target : position.at("targets").as_object()) {
    grid.targets.push_back({std::string(target.key()), target.value().to_number<int>()});
  }
  for (const auto& line : position.at("lines").as_array()) {
    std::vector<int>& cells = grid.lines.emplace_back();
    for (const auto& cell : line.as_array()) {
      cells.push_back(cell.to_number<int>());
    }
  }
  return grid;
}

std::string seat_mark(Seat seat, bool colour) {
  return seat == 0 ? paint("X", inks::first_seat, colour) : paint("O", inks::second_seat, colour);
}

std::string draw_board(const GridView& grid, const BoardStyle& style) {
  const bool labels_rows = style.move_input == MoveInput::row_and_column;
  std::string text = labels_rows ? "  " : "";
  for (int column = 0; column < grid.columns; ++column) {
    text += style.letters ? fmt::format("{:c} ", 'a' + column)
                          : fmt::format("{} ", column + style.origin);
  }
  text += '\n';
  for (int row = 0; row < grid.rows; ++row) {
    if (labels_rows) {
      text += fmt::format("{} ", row + style.origin);
    }
    for (int column = 0; column < grid.columns; ++column) {
      text += draw_cell(grid, row * grid.columns + column, style) + ' ';
    }
    text += '\n';
  }
  return fmt::format("{}{}\n", text, closing_rule);
}

std::string typed_form(const GridView& grid, int cell, const BoardStyle& style) {
  const int row = cell / grid.columns + style.origin;
  const int column = cell % grid.columns + style.origin;
  return style.move_input == MoveInput::column ? fmt::format("{}", column)
                                               : fmt::format("{} {}", row, column);
}

tl::expected<std::string, MoveFault> action_for(const GridView& grid,
                                                std::span<const std::string> words, int origin) {
  if (!std::ranges::all_of(words, is_all_digits)) {
    return tl::unexpected(MoveFault::not_a_number);
  }
  const bool names_row = words.size() > 1;
  const std::optional<int> first_row = names_row ? place_of(words.front(), origin, grid.rows) : 0;
  const std::optional<int> column = place_of(words.back(), origin, grid.columns);
  if (!first_row || !column) {
    return tl::unexpected(MoveFault::off_the_board);
  }

  const int last_row = names_row ? *first_row : grid.rows - 1;
  MoveFault fault = MoveFault::occupied;
  for (int row = *first_row; row <= last_row; ++row) {
    const int cell = row * grid.columns + *column;
    if (const GridView::Target* target = target_at(grid, cell)) {
      return target->action;
    }
    if (!grid.owner_of(cell)) {
      fault = MoveFault::illegal;
    }
  }
  return tl::unexpected(fault);
}

}  // namespace tabuleiro::terminal
