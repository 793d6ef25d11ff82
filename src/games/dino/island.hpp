#pragma once

#include <array>

#include "game/seat.hpp"
#include "games/dino/cell.hpp"

// What is printed on the board.

namespace tabuleiro::dino {

inline constexpr int dino_count = 4;
inline constexpr Seat red = 0;
inline constexpr Seat brown = 1;
inline constexpr Seat yellow = 2;
inline constexpr Seat green = 3;

/// The three cells that belong to one dino.
struct Territory {
  Cell start;
  Cell egg;
  Cell fort;
};

inline constexpr std::array<Territory, dino_count> territories{{
    {.start = {5, 5}, .egg = {5, 1}, .fort = {0, 0}},
    {.start = {5, 7}, .egg = {5, 11}, .fort = {0, 12}},
    {.start = {7, 5}, .egg = {7, 1}, .fort = {12, 0}},
    {.start = {7, 7}, .egg = {7, 11}, .fort = {12, 12}},
}};

inline constexpr CellSet forts{territories[red].fort, territories[brown].fort,
                               territories[yellow].fort, territories[green].fort};

inline constexpr CellSet volcanoes{{3, 3}, {3, 9}, {9, 3}, {9, 9}};
inline constexpr int volcano_count = volcanoes.size();

inline constexpr CellSet box_sites{{1, 4}, {1, 8}, {2, 1}, {2, 11}, {3, 6},   {5, 3},  {5, 9},
                                   {7, 3}, {7, 9}, {9, 6}, {10, 1}, {10, 11}, {11, 4}, {11, 8}};

}  // namespace tabuleiro::dino
