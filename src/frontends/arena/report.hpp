#pragma once

#include "frontends/arena/contest.hpp"

// What a contest tells people and programs. docs/programmers/arena.md shows each form.

namespace tabuleiro::arena {

/// One line, without its end: who played, the result and any cause.
std::string describe_game(const Contest& contest, const FinishedGame& game);

/// One line, without its end: how far the contest has come, and who leads. There must be a game.
std::string describe_progress(const Contest& contest, const Scoreboard& scoreboard);

/// The standings, then each pairing's score and Elo difference.
std::string describe_results(const Contest& contest, const Scoreboard& scoreboard);

/// The same and every game, as one line of JSON.
std::string results_json(const Contest& contest, const Scoreboard& scoreboard);

}  // namespace tabuleiro::arena
