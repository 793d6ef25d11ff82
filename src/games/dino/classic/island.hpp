#pragma once

#include <array>

#include "games/dino/pieces.hpp"

// What is printed on the board.

namespace tabuleiro::dino::classic {

inline constexpr Territories territories{{
    {.start = {5, 5}, .egg = {5, 1}, .fort = {0, 0}},
    {.start = {5, 7}, .egg = {5, 11}, .fort = {0, 12}},
    {.start = {7, 5}, .egg = {7, 1}, .fort = {12, 0}},
    {.start = {7, 7}, .egg = {7, 11}, .fort = {12, 12}},
}};

inline constexpr CellSet forts{territories[red].fort, territories[brown].fort,
                               territories[yellow].fort, territories[green].fort};

inline constexpr CellSet volcanoes{{3, 3}, {3, 9}, {9, 3}, {9, 9}};

inline constexpr Volcanoes volcano_cells{volcanoes[0], volcanoes[1], volcanoes[2], volcanoes[3]};

inline constexpr CellSet box_sites{{1, 4}, {1, 8}, {2, 1}, {2, 11}, {3, 6},   {5, 3},  {5, 9},
                                   {7, 3}, {7, 9}, {9, 6}, {10, 1}, {10, 11}, {11, 4}, {11, 8}};

}  // namespace tabuleiro::dino::classic
