#include <algorithm>

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "base/text.hpp"
#include "frontends/web/invite.hpp"
#include "frontends/web/routes/routes.hpp"
#include "table/json.hpp"

namespace tabuleiro::web {
namespace {

using http::JsonBody;
using http::Request;
using http::Respond;

Occupant parse_occupant(std::string_view word, const User& caller) {
  constexpr std::string_view bot_prefix = "bot:";
  if (word == "me") {
    return Occupant::person(caller);
  }
  if (word == "open") {
    return {};
  }
  if (word.starts_with(bot_prefix)) {
    if (const auto level = parse_natural(word.substr(bot_prefix.size()))) {
      return Occupant::bot(*level);
    }
  }
  throw http::Refused(codes::bad_request,
                      fmt::format("a seat is me, open or bot:LEVEL, not \"{}\"", word));
}

/// The caller's name goes on one seat only, since the others at their screen are other people.
void name_own_seat(std::vector<Occupant>& seats, const User& caller) {
  const auto first = std::ranges::find(seats, caller.id, &Occupant::user);
  const auto has_the_name = [&](const Occupant& seat) {
    return seat.user == caller.id && seat.name == caller.name;
  };
  if (first != seats.end() && first->name.empty() && std::ranges::none_of(seats, has_the_name)) {
    first->name = caller.name;
  }
}

TableRequest parse_table_request(const JsonBody& body, const User& caller) {
  TableRequest request{
      .game = body.text("game"), .rated = body.flag("rated"), .settings = parse_settings(body)};
  for (const std::string& word : body.texts("seats")) {
    request.seats.push_back(parse_occupant(word, caller));
    request.seats.back().name.clear();
  }
  if (body.has("options")) {
    request.options = body.text_map("options");
  }
  if (body.has("names")) {
    const std::vector<std::string> names = body.texts("names");
    if (names.size() != request.seats.size()) {
      throw http::Refused(codes::bad_request, "\"names\" must hold one name for each seat");
    }
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
      if (!trim(names[seat]).empty() && request.seats[seat].kind != OccupantKind::open) {
        request.seats[seat].name = names[seat];
      }
    }
  }
  name_own_seat(request.seats, caller);
  request.start = {body.text_or("start", ""),
                   body.has("log") ? body.texts("log") : std::vector<std::string>()};
  if (request.start != Line{}) {
    if (body.has("opening")) {
      throw http::Refused(codes::bad_request,
                          R"(give an "opening", or a position in "start" and "log", not both)");
    }
    request.settings.opening = OpeningKind::position;
  }
  return request;
}

void create(club::Club& club, const std::shared_ptr<club::study::FairPlay>& engine,
            const Request& request, const User& user, const Respond& respond) {
  TableRequest table = parse_table_request(JsonBody(request), user);
  const Reply<TableView> reply = respond_with_table(respond);
  if (table.settings.opening != OpeningKind::position) {
    club.tables.create(user.id, std::move(table), reply);
    return;
  }
  // A bot's answer to a position of one's choice is as good as a hint.
  http::or_refuse(club.office.charter().allow_assistance());
  const auto subject =
      http::or_refuse(club::study::find_subject(club.services.catalogue, table.game));
  engine->admit_practice(subject, table.start,
                         [&club, maker = user.id, table, reply](const Result<>& admitted) {
                           if (admitted) {
                             club.tables.create(maker, table, reply);
                           } else {
                             reply(refuse(admitted.error()));
                           }
                         });
}

void look(club::Club& club, const Request& request, const User& user, const Respond& respond) {
  const std::string& id = request.parameters.at("id");
  const auto after = number_in(request.query, "after");
  const auto wait = number_in(request.query, "wait", club::LongPolls::longest_wait.count());
  if (after) {
    const Millis patience = wait ? std::chrono::seconds(*wait) : club::LongPolls::usual_wait;
    club.long_polls.wait(id, user.id, *after, patience, respond_with_table(respond));
  } else {
    club.tables.look(id, user.id, respond_with_table(respond));
  }
}

void join(club::Club& club, const Request& request, const User& user, const Respond& respond) {
  const JsonBody body(request);
  club.tables.join(request.parameters.at("id"), named_by(body, user), body.text_or("invite", ""),
                   respond_with_table(respond));
}

void act(club::Club& club, const Request& request, const User& user, const Respond& respond) {
  const Move move = parse_move(JsonBody(request));
  club.tables.act(request.parameters.at("id"), user.id, move, respond_with_table(respond));
}

void resign(club::Club& club, const Request& request, const User& user, const Respond& respond) {
  club.tables.depart(
      request.parameters.at("id"), user.id, JsonBody(request).integer("seat"),
      Departure::resignation,
      [&club, id = user.id, reply = respond_with_table(respond)](const Result<TableView>& table) {
        // Someone who freed their seat is no longer among those whom the table tells.
        club.lobby.mark_tables_stale(id);
        reply(table);
      });
}

void stop(club::Club& club, const Request& request, const User& user, const Respond& respond) {
  club.tables.stop(request.parameters.at("id"), user.id, respond_with_table(respond));
}

void propose(Gate& gate, club::Club& club, Stance stance, const Request& request, const User& user,
             const Respond& respond) {
  const JsonBody body(request);
  const std::string word = body.text("kind");
  const auto kind = enum_named<OfferKind>(word);
  if (!kind || name_of(*kind) != word) {
    throw http::Refused(codes::bad_request, "\"kind\" must be draw, takeback or rematch");
  }
  const bool numbered = stance == Stance::offer && kind == OfferKind::takeback;
  const Proposal proposal{body.integer("seat"), *kind, stance, numbered ? body.integer("n") : 0};
  if (kind == OfferKind::rematch && stance == Stance::offer) {
    gate.charge(allowances::tables, request.address, user.id);
  }
  club.tables.propose(request.parameters.at("id"), user.id, proposal, respond_with_table(respond));
}

boost::json::object claim_json(const Claim& claim) {
  return {{"seat", claim.absent}, {"remedy", name_of(claim.remedy)}};
}

void show_presence(club::Club& club, const Request& request, const User& user,
                   const Respond& respond) {
  const auto render = [](const PresenceView& presence) {
    return http::json_response(presence_json(presence));
  };
  club.tables.look_at_presence(request.parameters.at("id"), user.id,
                               respond_with<PresenceView>(respond, render));
}

void claim_seat(club::Club& club, const Request& request, const User& user,
                const Respond& respond) {
  club.tables.claim(request.parameters.at("id"), user.id, JsonBody(request).integer("seat"),
                    respond_with_table(respond));
}

void invite(club::Club& club, const std::string& network_url, const Request& request,
            const User& user, const Respond& respond) {
  const auto render = [site = site_to_share(request, network_url)](const TableView& table) {
    const std::string path = "/t/" + table.id;
    const std::string key = table.invite_key.empty() ? "" : "?invite=" + table.invite_key;
    boost::json::object body = invite_json(site, path + key);
    body["watch_url"] = site.url + path;
    return http::json_response(body);
  };
  club.tables.look(request.parameters.at("id"), user.id, respond_with<TableView>(respond, render));
}

void list_catalogue(club::Club& club, const Request&, const User&, const Respond& respond) {
  respond(http::json_response(to_json(club.services.catalogue)));
}

}  // namespace

boost::json::object presence_json(const PresenceView& presence) {
  return {{"connected", array_of(presence.attendance.connected.list())},
          {"disconnected", array_of(presence.attendance.disconnected.list())},
          {"claims", array_of(presence.claims, claim_json)}};
}

void add_table_routes(const Routes& routes, const std::shared_ptr<club::study::FairPlay>& engine) {
  const auto saying = [&](Stance stance) {
    return std::bind_front(propose, std::ref(routes.gate), std::ref(routes.club), stance);
  };
  routes.add("GET", "/games", {Who::anyone_unasked}, list_catalogue);
  routes.add("POST", "/tables", {Who::users, &allowances::tables},
             std::bind_front(create, std::ref(routes.club), engine));
  routes.add("GET", "/tables/:id", {.who = Who::anyone, .waits_with = "after"}, look);
  routes.add("GET", "/tables/:id/invite", {Who::anyone, &allowances::listings},
             std::bind_front(invite, std::ref(routes.club), routes.network_url));
  routes.add("GET", "/tables/:id/presence", {Who::anyone}, show_presence);
  routes.add("POST", "/tables/:id/join", {Who::users}, join);
  routes.add("POST", "/tables/:id/actions", {Who::users}, act);
  routes.add("POST", "/tables/:id/resign", {Who::users}, resign);
  routes.add("POST", "/tables/:id/stop", {Who::users}, stop);
  routes.add("POST", "/tables/:id/claim", {Who::users}, claim_seat);
  routes.add("POST", "/tables/:id/offer", {Who::users}, saying(Stance::offer));
  routes.add("POST", "/tables/:id/accept", {Who::users}, saying(Stance::accept));
  routes.add("POST", "/tables/:id/decline", {Who::users}, saying(Stance::decline));
}

}  // namespace tabuleiro::web
