#pragma once

#include <bit>
#include <cstdint>

namespace tabuleiro::war {

/// Pieces in a battle, by their numbers from 0 to 15. A loop over it sees it as it was at the
/// start.
class PieceSet {
public:
  struct Iterator {
    unsigned bits = 0;

    int operator*() const { return std::countr_zero(bits); }
    void operator++() { bits &= bits - 1; }
    bool operator==(const Iterator&) const = default;
  };

  PieceSet() = default;
  static PieceSet of(int piece) { return PieceSet(1U << piece); }

  void insert(int piece) { bits_ |= 1U << piece; }
  void erase(int piece) { bits_ &= ~(1U << piece); }
  bool contains(int piece) const { return (bits_ & (1U << piece)) != 0; }
  bool empty() const { return bits_ == 0; }

  PieceSet operator|(PieceSet other) const { return PieceSet(bits_ | other.bits_); }
  PieceSet operator&(PieceSet other) const { return PieceSet(bits_ & other.bits_); }

  PieceSet without(int piece) const { return PieceSet(bits_ & ~(1U << piece)); }

  Iterator begin() const { return {bits_}; }
  Iterator end() const { return {}; }

private:
  explicit PieceSet(unsigned bits) : bits_(bits) {}

  std::uint16_t bits_ = 0;
};

}  // namespace tabuleiro::war
