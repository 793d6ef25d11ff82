#pragma once

#include <boost/json/value.hpp>

#include "club/tournaments/tournaments.hpp"
#include "net/http/json_body.hpp"

namespace tabuleiro::web {

/// The body of a request for a tournament. Throws `http::Refused`.
club::TournamentTerms parse_tournament_terms(const http::JsonBody& body);

/// Null for an empty id.
boost::json::value id_or_null(const std::string& id);

/// The fields `game`, `options` and `clock`.
boost::json::object game_terms_json(const std::string& game, const Setup& options,
                                    const ClockRule& clock);

boost::json::object summary_json(const club::TournamentSummary& tournament);
boost::json::object pairing_json(const club::Pairing& pairing);

/// What is the same for every caller.
boost::json::object tournament_json(const club::TournamentView& view);
/// What the tournament is to `user`.
boost::json::object role_json(const club::Tournament& tournament, const User& user);
/// Milliseconds until the next round; null outside a pause and the wait for `starts_at`.
boost::json::value pause_left_json(const club::Tournament& tournament, Time now);

/// What turns the `tournament_json` of `before` into that of `after`, which must have as many
/// rounds. Standings are in a new `order`, and rows and pairings hold only the fields that differ.
boost::json::object changes_json(const club::TournamentView& before,
                                 const club::TournamentView& after);

// CSV, in UTF-8 with a byte-order mark, without which spreadsheets garble accents.

/// A row an entrant, best first.
std::string standings_csv(const club::TournamentSheet& sheet);

/// A row a pairing, by round and board.
std::string games_csv(const club::TournamentSheet& sheet);

}  // namespace tabuleiro::web
