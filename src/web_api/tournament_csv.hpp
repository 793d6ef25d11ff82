#pragma once

#include "club/tournament/tournaments.hpp"

// UTF-8 with a byte-order mark, without which spreadsheets garble accents.

namespace tabuleiro::web_api {

/// A row an entrant, best first.
std::string standings_csv(const TournamentView& view);

/// A row a pairing, by round and board.
std::string games_csv(const TournamentView& view);

}  // namespace tabuleiro::web_api
