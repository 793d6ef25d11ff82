#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "game/analyst.hpp"

// The games of a file, one at a time, in whichever of a game's formats it is.

namespace tabuleiro::inline game {

/// Files that a format keeps beside its games, such as WTHOR's lists of names: their bytes, by the
/// name that `companion_name` gives. Without them the games are still read, but lack what they
/// hold.
using Companions = std::map<std::string, std::string, std::less<>>;

/// The key in `Companions` for a file of this name, in any case; nothing if it is no companion.
std::optional<std::string> companion_name(const Analyst& analyst, std::string_view file_name);

/// The companions that lie in the same folder as `file`.
Companions companions_beside(const Analyst& analyst, const std::filesystem::path& file);

/// Where a game starts in its file.
struct Place {
  /// From 1, counting bad games too.
  int game = 0;
  /// From 1; 0 in a binary file.
  int line = 0;
  /// In bytes. In a text, they are counted after it is decoded.
  std::size_t offset = 0;

  bool operator==(const Place&) const = default;
};

/// In English, such as "game 3, line 41" or "game 3, byte 152".
std::string describe(const Place& place);

struct FoundGame {
  Place place;
  /// A bad game spoils none of the others.
  Reading<Transcript> transcript;
};

/// Holds a file's content, and only one of its games at a time.
class GameReader {
public:
  /// Decodes a text as `decode_file` does. Refuses a file that is in none of the formats, and names
  /// its format if that is a known one. The analyst must outlive the reader.
  static Reading<GameReader> of_file(const Analyst& analyst, std::string bytes,
                                     Companions companions = {});
  /// Likewise, for what is UTF-8 already.
  static Reading<GameReader> of_text(const Analyst& analyst, std::string text);

  GameReader(GameReader&&) noexcept;
  GameReader& operator=(GameReader&&) noexcept;
  ~GameReader();

  /// Such as "pgn".
  std::string_view format() const;

  /// Nothing after the last game.
  std::optional<FoundGame> next();

  /// Passes over at most `most` games, far faster than `next`, and returns how many there were.
  int skip(int most);

  /// The share of the file that is behind, from 0 to 1.
  double progress() const;

private:
  class Cursor;

  explicit GameReader(std::unique_ptr<Cursor> cursor);

  std::unique_ptr<Cursor> cursor_;
};

}  // namespace tabuleiro::inline game
