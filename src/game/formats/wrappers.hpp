#pragma once

#include "game/formats/format.hpp"

// The formats that only wrap a game's plain notation, and so serve every game. Each is in the file
// of its name.

namespace tabuleiro::inline game {

/// Objects with `moves` or a `log`, as Othello Quest and `show --json` write: one, a list of them,
/// or one a line.
extern const Format json_format;

/// A table whose header names a column of moves.
extern const Format csv_format;

/// The club's own links, and any address that has moves among its fields. None is ever fetched.
extern const Format link_format;

/// Lines such as "Moves: 4453" among other text, as in a message or in what `show` prints.
extern const Format labelled_format;

/// Removes the next JSON object from `rest`. One that is never closed ends with its line if the
/// next line opens another, and otherwise with the text.
std::optional<std::string_view> take_json_object(std::string_view& rest);

}  // namespace tabuleiro::inline game
