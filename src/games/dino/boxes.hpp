#pragma once

#include <array>
#include <cstdint>

#include <boost/describe/enum.hpp>

#include "game/chance.hpp"
#include "games/dino/island.hpp"

namespace tabuleiro::dino {

/// In the order of the draw that fills a box.
enum class Surprise : std::uint8_t { food, rock, star, meteor };
BOOST_DESCRIBE_ENUM(Surprise, food, rock, star, meteor)

inline constexpr int surprise_count = 4;

constexpr int points_for(Surprise surprise) {
  constexpr std::array<int, surprise_count> points{10, -10, 50, -20};
  return points[static_cast<int>(surprise)];
}

/// What the boxes hold: with the generator, the game's only secret.
class BoxContents {
public:
  /// Draws once for each box, in reading order.
  static BoxContents fill(Chance& chance) {
    BoxContents contents;
    for (const Cell site : box_sites) {
      contents.put(site, static_cast<Surprise>(chance.below(surprise_count)));
    }
    return contents;
  }

  Surprise at(Cell site) const { return surprises_[site.row][site.column]; }
  void put(Cell site, Surprise surprise) { surprises_[site.row][site.column] = surprise; }

  bool operator==(const BoxContents&) const = default;

private:
  std::array<std::array<Surprise, board_size>, board_size> surprises_{};
};

}  // namespace tabuleiro::dino
