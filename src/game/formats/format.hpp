#pragma once

#include "game/game_reader.hpp"

namespace tabuleiro::inline game {

/// What a format is written in.
enum class Medium {
  bytes,
  text,
  /// Text, which its reader wants as `simplify` leaves it.
  simple_text,
};

/// The file that a game is read from.
struct GameFile {
  std::string_view content;
  const Companions& companions;
  const Analyst& analyst;
};

/// Takes all that is left as one game, unless that is blank.
std::optional<std::string_view> take_all(std::string_view& rest, const GameFile& file);

/// One way to keep games in a file. Each function takes time in proportion to what it is given or
/// takes, so that a whole file does too.
struct Format {
  std::string_view name;
  Medium medium = Medium::text;
  /// Whether a file is meant to be in this format, rightly or not. A text is not yet simplified.
  bool (*resembles)(std::string_view content) = [](std::string_view) { return true; };
  /// Removes the next game from `rest`, the end of the file, and returns that part of it.
  std::optional<std::string_view> (*take)(std::string_view& rest, const GameFile& file) = take_all;
  /// Reads what `take` returned.
  Reading<Transcript> (*read)(std::string_view game, const GameFile& file) = nullptr;
  /// Whether `take` pays no heed to lines. Otherwise a text with a huge one is refused.
  bool ignores_lines = false;
};

/// All that a game's files can be in.
struct Formats {
  /// The game's id.
  std::string_view game;
  /// A file is in the first that it resembles. The last resembles any text.
  std::vector<Format> list;
  /// Reads what the formats of wrappers.hpp hold: one game's moves, perhaps after a board.
  Reading<Transcript> (*read_plain)(std::string_view text) = nullptr;
  /// The names of their `Companions`, in capitals.
  std::vector<std::string_view> companions;
};

}  // namespace tabuleiro::inline game
