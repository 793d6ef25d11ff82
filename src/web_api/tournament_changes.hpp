#pragma once

#include <boost/json/object.hpp>

#include "club/tournament/tournaments.hpp"

namespace tabuleiro::web_api {

/// What turns the `tournament_json` of `before` into that of `after`, which must have as many
/// rounds. Standings are in a new `order`, and rows and pairings hold only the fields that differ.
boost::json::object changes_json(const TournamentView& before, const TournamentView& after);

}  // namespace tabuleiro::web_api
