#pragma once

#include <array>

#include "game/analyst.hpp"

namespace tabuleiro::reversi {

/// The openings that players know by name, each in one of its orders and turned to begin at f5.
inline constexpr auto named_openings = std::to_array<NamedOpening>({
    {"Perpendicular", "f5 d6"},
    {"Tiger", "f5 d6 c3 d3 c4"},
    {"Aubrey", "f5 d6 c3 d3 c4 b3"},
    {"Rose-Bill", "f5 d6 c3 d3 c4 f4 c5 b3 c2"},
    {"Tamenori", "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6"},
    {"Ishii", "f5 d6 c3 d3 c4 f4 c5 b4 b5 c6 f3 e6 e3"},
    {"Brightwell", "f5 d6 c3 d3 c4 f4 e3"},
    {"Leader's Tiger", "f5 d6 c3 d3 c4 f4 e6"},
    {"Stephenson", "f5 d6 c3 d3 c4 f4 f6"},
    {"Kung", "f5 d6 c3 d3 c4 f4 f6 b4"},
    {"Comp'Oth", "f5 d6 c3 d3 c4 f4 f6 f3"},
    {"No-Kung", "f5 d6 c3 d3 c4 f4 f6 g5"},
    {"Bent Ganglion", "f5 d6 c3 g5"},
    {"Cat", "f5 d6 c4 d3 c5"},
    {"Berner", "f5 d6 c4 d3 c5 f4 e3 f3 c2 b4 b3"},
    {"Sakaguchi", "f5 d6 c4 d3 c5 f4 e3 f3 c2 c6"},
    {"Italian", "f5 d6 c4 d3 e6"},
    {"Ganglion", "f5 d6 c4 g5"},
    {"Swallow", "f5 d6 c4 g5 c6"},
    {"Horse", "f5 d6 c5 f4 d3"},
    {"Rabbit", "f5 d6 c5 f4 e3"},
    {"Ralle", "f5 d6 c5 f4 e3 c6 d3 f3"},
    {"Rose", "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7"},
    {"Greenberg", "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 e7"},
    {"Rose-Birth", "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4"},
    {"Flat", "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4"},
    {"Rotating Flat", "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4"},
    {"Bhagat", "f5 d6 c5 f4 e3 c6 d7"},
    {"Inoue", "f5 d6 c5 f4 e3 c6 e6"},
    {"Iago", "f5 d6 c5 f4 e3 c6 e6 f6"},
    {"Shaman", "f5 d6 c5 f4 e3 c6 f3"},
    {"Parallel", "f5 f4"},
    {"Diagonal", "f5 f6"},
    {"Semi-Wing", "f5 f6 c4 f4"},
    {"Wing", "f5 f6 d3 f4"},
    {"Buffalo", "f5 f6 e6 f4 c3"},
    {"Hokuriku Buffalo", "f5 f6 e6 f4 c3 c4"},
    {"Maruoka Buffalo", "f5 f6 e6 f4 c3 d7 f3"},
    {"Cow", "f5 f6 e6 f4 e3"},
    {"Rose-v-Toth", "f5 f6 e6 f4 e3 c5 c4"},
    {"Landau", "f5 f6 e6 f4 e3 c5 c4 d3 c3"},
    {"Maruoka", "f5 f6 e6 f4 e3 c5 c4 d3 f3 e2"},
    {"Tanida", "f5 f6 e6 f4 e3 c5 c4 e7"},
    {"Sailboat", "f5 f6 e6 f4 e3 c5 c4 e7 b5 e2"},
    {"Aircraft", "f5 f6 e6 f4 e3 c5 c4 e7 g4"},
    {"Bat", "f5 f6 e6 f4 e3 c5 g5"},
    {"Chimney", "f5 f6 e6 f4 e3 d6"},
    {"Lollipop", "f5 f6 e6 f4 g3 d6"},
    {"Hamilton", "f5 f6 e6 f4 g3 f3 g4"},
    {"Raccoon Dog", "f5 f6 e6 f4 g4"},
    {"Heath", "f5 f6 e6 f4 g5"},
    {"Heath-Chimney", "f5 f6 e6 f4 g5 d6"},
    {"Iwasaki", "f5 f6 e6 f4 g5 e7 d7"},
    {"Heath-Bat", "f5 f6 e6 f4 g5 e7 e3"},
    {"Snake", "f5 f6 e6 f4 g6"},
});

}  // namespace tabuleiro::reversi
