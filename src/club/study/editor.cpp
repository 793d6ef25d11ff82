#include "club/study/editor.hpp"

#include "game/arrangement.hpp"

namespace tabuleiro::club::study {
namespace {

GridView usual_opening_of(const Subject& subject) {
  return subject.analyst->replay({}).value().front().view;
}

}  // namespace

std::size_t cell_count_of(const Subject& subject) {
  const GridView usual = usual_opening_of(subject);
  return usual.rows * usual.columns;
}

Reading<Replayed> arrange(const Subject& subject, std::span<const std::optional<Seat>> cells,
                          Seat turn) {
  Arrangement arrangement{.turn = turn};
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (cells[cell]) {
      arrangement.pieces.at(*cells[cell]) |= only_cell(cell);
    }
  }
  const GridView usual = usual_opening_of(subject);
  if (arrangement == Arrangement{usual.pieces, *usual.mover}) {
    return replay(subject, {});
  }
  return replay(subject, {write_arrangement(arrangement, {usual.rows, usual.columns}), {}});
}

}  // namespace tabuleiro::club::study
