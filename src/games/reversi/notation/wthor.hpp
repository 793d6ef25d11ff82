#pragma once

#include "game/formats/format.hpp"

// The French federation's binary archive: a .wtb file of games, which number their players and
// tournaments in two more files.

namespace tabuleiro::reversi {

inline constexpr std::string_view wthor_players = "WTH.JOU";
inline constexpr std::string_view wthor_tournaments = "WTH.TRN";

extern const Format wthor_format;

}  // namespace tabuleiro::reversi
