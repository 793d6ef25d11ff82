#pragma once

#include "game/formats/format.hpp"

// The formats that are Reversi's own. Each is in the file of its name.

namespace tabuleiro::reversi {

/// The French federation's binary archive: a .wtb file of games, which number their players and
/// tournaments in two more files.
extern const Format wthor_format;
inline constexpr std::string_view wthor_players = "WTH.JOU";
inline constexpr std::string_view wthor_tournaments = "WTH.TRN";

extern const Format sgf_format;
extern const Format ggf_format;
extern const Format pgn_format;

/// A board drawn in numbered rows, with the side to move or the game's moves written near it.
extern const Format diagram_format;

/// Boards as 64 marks, each with its side to move and perhaps moves.
extern const Format positions_format;

/// Moves among other text: a message, a named opening, a row or an address.
extern const Format message_format;

/// Nothing but moves: one game over any number of lines, or a game a line. It shares its file with
/// `message_format`.
extern const Format transcripts_format;

/// One game as its moves, as a board, or as a board and then moves.
Reading<Transcript> read_plain(std::string_view text);

}  // namespace tabuleiro::reversi
