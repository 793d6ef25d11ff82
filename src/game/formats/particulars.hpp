#pragma once

#include "game/transcript.hpp"

// What files say about a game besides its moves. Each is empty for a text that it cannot read.

namespace tabuleiro::inline game {

/// Fit to show beside a seat. A placeholder such as "?" is no name.
std::string name_in(std::string_view text);

/// Likewise, but it may be longer.
std::string event_in(std::string_view text);

/// As `Transcript::date`, of "2026.05.??", "2026-05-03T10:00", "03/05/2026" or seconds since 1970.
/// Where day and month could be swapped, only the year.
std::string date_in(std::string_view text);

std::optional<RecordedResult> result_of_score(int first, int second);

/// Of "33-31", "1-0", "0:1", "1/2-1/2" or "½-½", with the first seat first.
std::optional<RecordedResult> result_in(std::string_view text);

}  // namespace tabuleiro::inline game
