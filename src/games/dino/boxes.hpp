#pragma once

#include <array>
#include <cstdint>

#include <boost/describe/enum.hpp>

#include "game/chance.hpp"
#include "games/dino/cell.hpp"

namespace tabuleiro::dino {

/// In the order of the draw that fills a box.
enum class Surprise : std::uint8_t { food, rock, star, meteor };
BOOST_DESCRIBE_ENUM(Surprise, food, rock, star, meteor)

inline constexpr int surprise_count = 4;

/// What the boxes hold: with the generator, the game's only secret.
class BoxContents {
public:
  /// Draws once for each box, in reading order, among the first `kinds` surprises.
  static BoxContents fill(const CellSet& sites, int kinds, Chance& chance) {
    BoxContents contents;
    for (const Cell site : sites) {
      contents.put(site, static_cast<Surprise>(chance.below(kinds)));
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
