#pragma once

#include "base/result.hpp"
#include "club/tournaments/tournament.hpp"

// A tournament's way from round to round. These do no I/O: a game that they pair has no table yet.

namespace tabuleiro::club {

/// Fixes the number of rounds, and makes the first due. Repeating it changes nothing.
Result<> start_tournament(Tournament& tournament);

/// Once an open tournament's time has come: starts it if it can, and leaves it to its host if not.
void start_on_time(Tournament& tournament, Time now);

/// Cancels a tournament that is still open, and makes a running one's current round its last.
void cut_short(Tournament& tournament);

/// Nobody could start an open tournament whose host has gone. A running one needs no host.
void cancel_if_hostless(Tournament& tournament);

/// Takes the step that is due, if any: once a round is over, the pause or the end. Returns true
/// when the step is a new round: then call `pair_next_round` before anything else.
[[nodiscard]] bool advance_tournament(Tournament& tournament, Time now);

/// Depends on nothing but `tournament`. For a Swiss it is a search, which can be slow.
void pair_next_round(Tournament& tournament);

}  // namespace tabuleiro::club
