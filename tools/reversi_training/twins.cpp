#include "twins.hpp"

#include <numeric>
#include <optional>

#include "games/reversi/engine/patterns.hpp"

namespace tabuleiro::reversi {
namespace {

/// The place value that each digit takes under `symmetry`, if that maps the shape onto itself.
std::optional<std::vector<int>> mirrored_place_values(const Shape& shape, int symmetry) {
  std::array<int, square_count> place_value_at{};
  for (int digit = 0, value = 1; digit < shape.length(); ++digit, value *= 3) {
    place_value_at[shape.square(digit)] = value;
  }
  std::vector<int> values;
  for (int digit = 0; digit < shape.length(); ++digit) {
    values.push_back(place_value_at[reflect(shape.square(digit), symmetry)]);
    if (values.back() == 0) {
      return std::nullopt;
    }
  }
  return values;
}

/// Counted from a shape's lowest reading, the digits are those of plain ternary.
int mirror(int offset, const std::vector<int>& place_values) {
  int mirrored = 0;
  for (const int value : place_values) {
    mirrored += offset % 3 * value;
    offset /= 3;
  }
  return mirrored;
}

}  // namespace

std::vector<int> lowest_twins() {
  std::vector<int> twins(weight_count);
  std::iota(twins.begin(), twins.end(), 0);
  int start = 0;
  for (const Shape& shape : shapes) {
    const int readings = shape.readings();
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
      const std::optional<std::vector<int>> values = mirrored_place_values(shape, symmetry);
      for (int offset = 0; values && offset < readings; ++offset) {
        twins[start + offset] = std::min(twins[start + offset], start + mirror(offset, *values));
      }
    }
    start += readings;
  }
  return twins;
}

}  // namespace tabuleiro::reversi
