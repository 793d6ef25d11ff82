#pragma once

#include "club/tournaments/tournaments.hpp"

// UTF-8 with a byte-order mark, without which spreadsheets garble accents.

namespace tabuleiro::web {

/// A row an entrant, best first.
std::string standings_csv(const club::TournamentView& view);

/// A row a pairing, by round and board.
std::string games_csv(const club::TournamentView& view);

}  // namespace tabuleiro::web
