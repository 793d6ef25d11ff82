#include <algorithm>

#include <boost/json/value_from.hpp>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "club/tournaments/eligibility.hpp"
#include "frontends/web/tournament_formats.hpp"
#include "table/json.hpp"

namespace tabuleiro::web {
namespace {

namespace json = boost::json;

/// Without the exponent that Boost.JSON gives every double, where that can be avoided.
json::value figure_json(double figure) {
  const auto whole = static_cast<std::int64_t>(figure);
  return static_cast<double>(whole) == figure ? json::value(whole) : json::value(figure);
}

json::value result_json(const std::optional<club::Verdict>& verdict) {
  return verdict ? json::value(name_of(*verdict)) : json::value(nullptr);
}

json::object standing_json(const club::Standing& line, const club::Entrant& entrant) {
  return {{"entrant", line.entrant},
          {"who", occupant_json(entrant.who)},
          {"status", name_of(entrant.status)},
          {"place", line.place},
          {"points", figure_json(line.points)},
          {"wins", line.wins},
          {"draws", line.draws},
          {"losses", line.losses},
          {"buchholz", figure_json(line.buchholz)},
          {"sonneborn_berger", figure_json(line.sonneborn_berger)},
          {"head_to_head", figure_json(line.head_to_head)},
          {"results", array_of(line.results, result_json)}};
}

}  // namespace

json::value id_or_null(const std::string& id) {
  return id.empty() ? json::value(nullptr) : json::value(id);
}

json::object game_terms_json(const std::string& game, const Setup& options,
                             const ClockRule& clock) {
  return {{"game", game}, {"options", json::value_from(options)}, {"clock", clock_json(clock)}};
}

json::object summary_json(const club::TournamentSummary& tournament) {
  const club::TournamentTerms& terms = tournament.terms;
  json::object body = game_terms_json(terms.game, terms.options, terms.clock);
  body["id"] = tournament.id;
  body["name"] = terms.name;
  body["format"] = name_of(terms.format);
  body["cycles"] = terms.cycles;
  body["no_show"] = terms.no_show.count();
  body["pause"] = terms.pause.count();
  body["listed"] = terms.listed;
  body["rated"] = terms.rated;
  body["opening"] = name_of(terms.opening);
  body["invite_only"] = terms.invite_only;
  body["chat"] = terms.chat;
  body["class"] = id_or_null(terms.class_id);
  body["starts_at"] = terms.starts_at ? json::value(terms.starts_at->time_since_epoch().count())
                                      : json::value(nullptr);
  body["status"] = name_of(tournament.status);
  body["rounds"] =
      tournament.status == club::TournamentStatus::open ? terms.rounds : tournament.planned_rounds;
  body["round"] = tournament.paired_rounds;
  body["entrants"] = tournament.active_entrants;
  return body;
}

json::object pairing_json(const club::Pairing& pairing) {
  json::array entrants;
  json::array results;
  for (Seat seat = 0; seat < (pairing.is_bye() ? 1 : 2); ++seat) {
    entrants.emplace_back(pairing.entrants[seat]);
    results.emplace_back(name_of(pairing.verdicts[seat]));
  }
  return {{"entrants", entrants}, {"results", results}, {"table", id_or_null(pairing.table)}};
}

json::object tournament_json(const club::TournamentView& view) {
  const club::Tournament& tournament = view.tournament;
  json::object body = summary_json(club::summary_of(tournament));
  body["invite_renewals"] = tournament.invite_renewals;
  body["standings"] = array_of(view.standings, [&](const club::Standing& line) {
    return standing_json(line, tournament.entrants[line.entrant]);
  });
  body["pairings"] =
      tournament.rounds.empty() ? json::array{} : array_of(tournament.rounds.back(), pairing_json);
  return body;
}

json::object role_json(const club::Tournament& tournament, const User& user) {
  json::object role{{"host", user.id != nobody && user.id == tournament.host},
                    {"entrant", nullptr},
                    {"status", nullptr},
                    {"table", nullptr},
                    {"needs", nullptr}};
  if (const auto unmet = club::unmet_requirement(tournament, user)) {
    role["needs"] = name_of(*unmet);
  }
  if (const std::optional<club::EntrantNumber> number = tournament.number_of(user.id)) {
    role["entrant"] = *number;
    role["status"] = name_of(tournament.entrants[*number].status);
    if (const club::Pairing* game = tournament.game_of(*number)) {
      role["table"] = game->table;
    }
  }
  return role;
}

json::value pause_left_json(const club::Tournament& tournament, Time now) {
  if (!tournament.next_round_at) {
    return nullptr;
  }
  return std::max(*tournament.next_round_at - now, Time::duration(0)).count();
}

}  // namespace tabuleiro::web
