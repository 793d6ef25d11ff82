#include <algorithm>

#include <boost/system/error_code.hpp>
#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "frontends/web/exchange.hpp"
#include "frontends/web/tournament_formats.hpp"

namespace tabuleiro::web {
namespace {

/// Takes the settings that a table's request may give, or refuses by name those that it cannot.
void read_table_settings(const http::JsonBody& body, club::TournamentTerms& terms) {
  for (const std::string_view name : {"seats", "names"}) {
    if (body.has(name)) {
      throw http::Refused(
          codes::bad_request,
          fmt::format("a tournament takes no \"{}\": it seats those who join", name));
    }
  }
  const TableSettings asked = parse_settings(body);
  terms.clock = asked.clock;
  terms.chat = asked.chat;
  terms.opening = asked.opening;
  terms.invite_only = asked.invite_only;
  terms.listed = body.flag("listed", !terms.invite_only && terms.class_id.empty());

  // So a switch that tables gain is refused here until tournaments learn it too.
  const TableSettings honoured{.listed = asked.listed, .invite_only = asked.invite_only};
  for (const auto& [name, member] : table_switches) {
    if (asked.*member != honoured.*member) {
      throw http::Refused(codes::bad_request,
                          fmt::format("a tournament cannot have \"{}\": {}", name, asked.*member));
    }
  }
}

std::optional<Time> parse_start_time(const http::JsonBody& body) {
  if (!body.has("starts_at")) {
    return std::nullopt;
  }
  boost::system::error_code error;
  const auto milliseconds = body.require("starts_at").to_number<std::int64_t>(error);
  if (error) {
    throw http::Refused(codes::bad_request,
                        "\"starts_at\" must be a whole number of milliseconds since 1970");
  }
  return Time(Millis(milliseconds));
}

}  // namespace

club::TournamentTerms parse_tournament_terms(const http::JsonBody& body) {
  const auto format = enum_named<club::TournamentFormat>(body.text("format"));
  if (!format) {
    throw http::Refused(codes::bad_request, "\"format\" is swiss or round_robin");
  }
  const auto number_or = [&body](std::string_view name, std::int64_t fallback) {
    return body.has(name) ? body.integer(name) : static_cast<int>(fallback);
  };
  club::TournamentTerms terms{.name = body.text_or("name", ""),
                              .game = body.text("game"),
                              .options = body.has("options") ? body.text_map("options") : Setup{},
                              .format = *format,
                              .rated = body.flag("rated"),
                              .class_id = body.text_or("class", ""),
                              .starts_at = parse_start_time(body)};
  if (body.has("class") && terms.class_id.empty()) {
    throw http::Refused(codes::bad_request, "\"class\" must be the id of a class");
  }
  read_table_settings(body, terms);
  terms.rounds = number_or("rounds", terms.rounds);
  terms.cycles = number_or("cycles", terms.cycles);
  const std::chrono::seconds usual_no_show = std::max(terms.no_show, terms.clock.turn);
  terms.no_show = std::chrono::seconds(number_or("no_show", usual_no_show.count()));
  terms.pause = std::chrono::seconds(number_or("pause", terms.pause.count()));
  return terms;
}

}  // namespace tabuleiro::web
