#pragma once

#include "base/result.hpp"
#include "club/tournaments/tournament.hpp"

// A tournament's way from round to round. These do no I/O: a game that they pair has no table yet.

namespace tabuleiro::club {

/// Fixes the number of rounds and pairs the first. Repeating it changes nothing.
Result<> start_tournament(Tournament& tournament);

/// Cancels a tournament that is still open, and makes a running one's current round its last.
void cut_short(Tournament& tournament);

/// Nobody could start an open tournament whose host has gone. A running one needs no host.
void cancel_if_hostless(Tournament& tournament);

/// Takes the step that is due, if any: once a round is over, the pause, the next round or the end.
void advance_tournament(Tournament& tournament, Time now);

}  // namespace tabuleiro::club
