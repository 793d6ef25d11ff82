#pragma once

#include "base/result.hpp"

namespace tabuleiro::arena {

/// The ways in which a program gives up or loses a game off the board. The message of such a
/// refusal has the program as its subject, as in "exited with status 1".
namespace forfeits {
inline constexpr Code crashed{"crashed", Fault::unavailable};
inline constexpr Code timed_out{"timed_out", Fault::unavailable};
inline constexpr Code flooded{"flooded", Fault::oversized};
inline constexpr Code bad_answer{"bad_answer", Fault::malformed};
inline constexpr Code illegal_action = codes::illegal_action;
inline constexpr Code resigned{"resigned", Fault::conflict};
}  // namespace forfeits

/// The start of what a program wrote, in quotes and safe to show on a terminal.
std::string excerpt(std::string_view text);

}  // namespace tabuleiro::arena
