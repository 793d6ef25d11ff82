#pragma once

#include <boost/json/object.hpp>

#include "club/tournaments/tournaments.hpp"

namespace tabuleiro::web {

/// What turns the `tournament_json` of `before` into that of `after`, which must have as many
/// rounds. Standings are in a new `order`, and rows and pairings hold only the fields that differ.
boost::json::object changes_json(const club::TournamentView& before,
                                 const club::TournamentView& after);

}  // namespace tabuleiro::web
