#include "games/reversi/engine/patterns.hpp"

#include <cassert>
#include <utility>
#include <vector>

namespace tabuleiro::reversi {

int reflect(int square, int symmetry) {
  int column = square % side;
  int row = square / side;
  if ((symmetry & 1) != 0) {
    column = side - 1 - column;
  }
  if ((symmetry & 2) != 0) {
    row = side - 1 - row;
  }
  if ((symmetry & 4) != 0) {
    std::swap(column, row);
  }
  return square_at(column, row).index;
}

const PatternReader& PatternReader::shared() {
  static const PatternReader reader;
  return reader;
}

PatternReader::PatternReader() {
  int pattern = 0;
  for (const Shape& shape : shapes) {
    std::vector<Bitboard> copies;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      Bitboard copy = 0;
      for (int digit = 0; digit < shape.length(); ++digit) {
        copy |= only({reflect(shape.square(digit), symmetry)});
      }
      if (std::ranges::find(copies, copy) == copies.end()) {
        copies.push_back(copy);
        add_pattern(pattern++, shape, symmetry);
      }
    }
    assert(std::ssize(copies) == shape.copies);
  }
}

void PatternReader::add_pattern(int pattern, const Shape& shape, int symmetry) {
  int place_value = 1;
  for (int digit = 0; digit < shape.length(); ++digit) {
    const int square = reflect(shape.square(digit), symmetry);
    const int bit = 1 << (square % side);
    for (int discs = bit; discs < 256; discs = (discs + 1) | bit) {
      shares_[square / side][discs].of[pattern] += place_value;
    }
    place_value *= 3;
  }
}

}  // namespace tabuleiro::reversi
