#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace tabuleiro::dino {

inline constexpr int board_size = 13;

struct Cell {
  int row = 0;
  int column = 0;

  /// Compares in reading order.
  auto operator<=>(const Cell&) const = default;
};

/// The rule book's `d2`.
constexpr int squared_distance(Cell from, Cell to) {
  const int rows = from.row - to.row;
  const int columns = from.column - to.column;
  return rows * rows + columns * columns;
}

/// A set of cells of the board, one bit each. It iterates in reading order.
class CellSet {
public:
  class Iterator;

  constexpr CellSet() = default;
  constexpr CellSet(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) {
      insert(cell);
    }
  }

  constexpr void insert(Cell cell) { words_[word_of(cell)] |= mask_of(cell); }
  constexpr void erase(Cell cell) { words_[word_of(cell)] &= ~mask_of(cell); }
  constexpr bool contains(Cell cell) const { return (words_[word_of(cell)] & mask_of(cell)) != 0; }
  constexpr bool empty() const { return (words_[0] | words_[1] | words_[2]) == 0; }

  constexpr int size() const {
    return std::popcount(words_[0]) + std::popcount(words_[1]) + std::popcount(words_[2]);
  }

  /// The first cell of a set that is not empty.
  constexpr Cell front() const {
    int word = 0;
    while (words_[word] == 0) {
      ++word;
    }
    const int bit = word * word_bits + std::countr_zero(words_[word]);
    return {bit / stride, bit % stride};
  }

  /// The cell that has `index` others before it.
  constexpr Cell operator[](int index) const {
    CellSet rest = *this;
    for (int skipped = 0; skipped < index; ++skipped) {
      rest.erase(rest.front());
    }
    return rest.front();
  }

  /// These cells and all their neighbours.
  constexpr CellSet spread() const;

  constexpr CellSet operator|(const CellSet& other) const {
    const Words& theirs = other.words_;
    return CellSet(Words{words_[0] | theirs[0], words_[1] | theirs[1], words_[2] | theirs[2]});
  }

  constexpr CellSet operator&(const CellSet& other) const {
    const Words& theirs = other.words_;
    return CellSet(Words{words_[0] & theirs[0], words_[1] & theirs[1], words_[2] & theirs[2]});
  }

  constexpr CellSet operator-(const CellSet& other) const {
    const Words& theirs = other.words_;
    return CellSet(Words{words_[0] & ~theirs[0], words_[1] & ~theirs[1], words_[2] & ~theirs[2]});
  }

  constexpr bool operator==(const CellSet& other) const {
    return (*this - other).empty() && (other - *this).empty();
  }

  constexpr Iterator begin() const;
  constexpr Iterator end() const;

private:
  using Words = std::array<std::uint64_t, 3>;
  static constexpr int word_bits = 64;
  /// A spare bit after each row keeps a sideways shift from reaching the next row.
  static constexpr int stride = board_size + 1;

  constexpr explicit CellSet(const Words& words) : words_(words) {}

  static constexpr unsigned bit_of(Cell cell) { return cell.row * stride + cell.column; }
  static constexpr unsigned word_of(Cell cell) { return bit_of(cell) / word_bits; }
  static constexpr std::uint64_t mask_of(Cell cell) {
    return std::uint64_t{1} << (bit_of(cell) % word_bits);
  }

  constexpr CellSet later(int bits) const {
    const int carry = word_bits - bits;
    return CellSet(Words{words_[0] << bits, words_[1] << bits | words_[0] >> carry,
                         words_[2] << bits | words_[1] >> carry});
  }

  constexpr CellSet earlier(int bits) const {
    const int carry = word_bits - bits;
    return CellSet(Words{words_[0] >> bits | words_[1] << carry,
                         words_[1] >> bits | words_[2] << carry, words_[2] >> bits});
  }

  Words words_{};
};

inline constexpr CellSet whole_board = [] {
  CellSet cells;
  for (int row = 0; row < board_size; ++row) {
    for (int column = 0; column < board_size; ++column) {
      cells.insert({row, column});
    }
  }
  return cells;
}();

constexpr CellSet CellSet::spread() const {
  const CellSet wide = *this | later(1) | earlier(1);
  return (wide | wide.later(stride) | wide.earlier(stride)) & whole_board;
}

class CellSet::Iterator {
public:
  constexpr explicit Iterator(const CellSet& rest) : rest_(rest) {}

  constexpr Cell operator*() const { return rest_.front(); }
  constexpr Iterator& operator++() {
    rest_.erase(rest_.front());
    return *this;
  }
  bool operator==(const Iterator&) const = default;

private:
  CellSet rest_;
};

constexpr CellSet::Iterator CellSet::begin() const {
  return Iterator(*this);
}

constexpr CellSet::Iterator CellSet::end() const {
  return Iterator({});
}

/// The up to 8 cells that touch `cell`.
inline const CellSet& neighbours(Cell cell) {
  static constexpr auto table = [] {
    std::array<std::array<CellSet, board_size>, board_size> around{};
    for (const Cell centre : whole_board) {
      around[centre.row][centre.column] = CellSet{centre}.spread() - CellSet{centre};
    }
    return around;
  }();
  return table[cell.row][cell.column];
}

}  // namespace tabuleiro::dino
