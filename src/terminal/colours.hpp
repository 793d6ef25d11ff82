#pragma once

#include <string>
#include <string_view>

namespace tabuleiro::terminal {

/// The parameters of a terminal's "select graphic rendition" sequence.
using Ink = std::string_view;

namespace inks {
inline constexpr Ink success = "32";
inline constexpr Ink failure = "31";
inline constexpr Ink faint = "2";
inline constexpr Ink strong = "1";
inline constexpr Ink first_seat = "1;36";
inline constexpr Ink second_seat = "1;33";
inline constexpr Ink legal_move = "32";
inline constexpr Ink last_move = "4";
inline constexpr Ink winning_line = "7";
}  // namespace inks

/// `text` in `ink`, or as it is without `colour`.
inline std::string paint(std::string_view text, Ink ink, bool colour) {
  return colour ? "\x1b[" + std::string(ink) + "m" + std::string(text) + "\x1b[0m"
                : std::string(text);
}

}  // namespace tabuleiro::terminal
