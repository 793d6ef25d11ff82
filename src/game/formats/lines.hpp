#pragma once

#include <initializer_list>
#include <string_view>

// What the readers of texts share.

namespace tabuleiro::inline game {

inline constexpr std::string_view ascii_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr std::string_view letters_and_digits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The start of a file, which is all that is searched for the signs of its format.
std::string_view head_of(std::string_view content);

/// Removes a line from `text`, and the blanks after it.
std::string_view take_line(std::string_view& text);

/// Removes the next run of letters and digits from `text`. Empty if there is none.
std::string_view take_word(std::string_view& text);

/// What was removed from `before` to leave `after`, without the blanks round it.
std::string_view taken_from(std::string_view before, std::string_view after);

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> signs);

bool is_any(std::string_view word, std::initializer_list<std::string_view> words);

/// Whether a label, column or field of this name, in lower case, holds a game's moves.
bool names_moves(std::string_view name);

/// Whether such a field may only say how many moves there were, as "Moves: 23" does.
bool may_count_moves(std::string_view name, std::string_view value);

}  // namespace tabuleiro::inline game
