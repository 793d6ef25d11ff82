#include "game/grid_view.hpp"

#include <bit>

#include <boost/json/value.hpp>

namespace tabuleiro::inline game {
namespace {

struct GridStep {
  int down = 0;
  int right = 0;
};

/// The whole run of one seat's pieces through `cell`, which must be filled, in the order of `step`.
std::vector<int> run_through(const GridView& view, int cell, GridStep step) {
  const auto is_in_run = [&](int row, int column) {
    const bool inside = row >= 0 && row < view.rows && column >= 0 && column < view.columns;
    return inside && view.owner_of(row * view.columns + column) == view.owner_of(cell);
  };
  int row = cell / view.columns;
  int column = cell % view.columns;
  while (is_in_run(row - step.down, column - step.right)) {
    row -= step.down;
    column -= step.right;
  }
  std::vector<int> run;
  while (is_in_run(row, column)) {
    run.push_back(row * view.columns + column);
    row += step.down;
    column += step.right;
  }
  return run;
}

boost::json::value number_or_null(std::optional<int> number) {
  return number ? boost::json::value(*number) : boost::json::value(nullptr);
}

boost::json::array number_array(const std::vector<int>& numbers) {
  return boost::json::array(numbers.begin(), numbers.end());
}

}  // namespace

std::vector<int> list_cells(CellSet cells) {
  std::vector<int> listed;
  listed.reserve(std::popcount(cells));
  for (; cells != 0; cells &= cells - 1) {
    listed.push_back(std::countr_zero(cells));
  }
  return listed;
}

std::optional<Seat> GridView::owner_of(int cell) const {
  for (const Seat seat : {0, 1}) {
    if ((pieces[seat] & only_cell(cell)) != 0) {
      return seat;
    }
  }
  return std::nullopt;
}

std::vector<std::vector<int>> lines_through_last(const GridView& view, int length) {
  if (!view.last) {
    return {};
  }
  std::vector<std::vector<int>> lines;
  for (const GridStep step : {GridStep{0, 1}, GridStep{1, 0}, GridStep{1, 1}, GridStep{1, -1}}) {
    std::vector<int> run = run_through(view, *view.last, step);
    if (std::ssize(run) >= length) {
      lines.push_back(std::move(run));
    }
  }
  return lines;
}

boost::json::value grid_json(const GridView& view) {
  boost::json::array cells;
  cells.reserve(view.rows * view.columns);
  for (int cell = 0; cell < view.rows * view.columns; ++cell) {
    cells.push_back(number_or_null(view.owner_of(cell)));
  }
  boost::json::object targets(view.targets.size());
  for (const GridView::Target& target : view.targets) {
    targets[target.action] = target.cell;
  }
  boost::json::array lines;
  for (const std::vector<int>& line : view.lines) {
    lines.push_back(number_array(line));
  }
  boost::json::array passes;
  for (const GridView::Pass& pass : view.passes) {
    passes.push_back(boost::json::object{{"after", pass.after}, {"seat", pass.seat}});
  }

  constexpr std::size_t field_count = 10;
  boost::json::object json(field_count);
  json["rows"] = view.rows;
  json["columns"] = view.columns;
  json["cells"] = std::move(cells);
  json["targets"] = std::move(targets);
  json["last"] = number_or_null(view.last);
  json["flipped"] = number_array(list_cells(view.flipped));
  json["lines"] = std::move(lines);
  json["counts"] = number_array({std::popcount(view.pieces[0]), std::popcount(view.pieces[1])});
  json["passed"] = number_or_null(view.passed);
  json["passes"] = std::move(passes);
  return json;
}

}  // namespace tabuleiro::inline game
