#pragma once

#include <boost/json/value.hpp>

#include "club/tournament/tournaments.hpp"

namespace tabuleiro::web_api {

/// Null for an empty id.
boost::json::value id_or_null(const std::string& id);

/// The fields `game`, `options` and `clock`.
boost::json::object game_terms_json(const std::string& game, const Setup& options,
                                    const ClockRule& clock);

boost::json::object summary_json(const TournamentSummary& tournament);
boost::json::object pairing_json(const Pairing& pairing);

/// What is the same for every caller.
boost::json::object tournament_json(const TournamentView& view);
/// What the tournament is to `user`.
boost::json::object role_json(const Tournament& tournament, UserId user);
/// Milliseconds until the next round; null outside a pause.
boost::json::value pause_left_json(const Tournament& tournament, Time now);

}  // namespace tabuleiro::web_api
