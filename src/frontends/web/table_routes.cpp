#include "frontends/web/table_routes.hpp"

#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "frontends/web/caller.hpp"
#include "frontends/web/presence_routes.hpp"
#include "frontends/web/table_chat_routes.hpp"
#include "frontends/web/table_exchange.hpp"
#include "frontends/web/table_record_routes.hpp"
#include "frontends/web/table_settings_json.hpp"
#include "frontends/web/table_socket.hpp"
#include "net/http/json_body.hpp"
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

TableRequest parse_table_request(const JsonBody& body, const User& caller) {
  TableRequest request{
      .game = body.text("game"), .rated = body.flag("rated"), .settings = parse_settings(body)};
  for (const std::string& word : body.texts("seats")) {
    request.seats.push_back(parse_occupant(word, caller));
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
  return request;
}

void create(club::Tables& tables, const Request& request, const User& user,
            const Respond& respond) {
  tables.create(user.id, parse_table_request(JsonBody(request), user), respond_with_table(respond));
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

void join(club::Tables& tables, const Request& request, const User& user, const Respond& respond) {
  const JsonBody body(request);
  tables.join(request.parameters.at("id"), named_by(body, user), body.text_or("invite", ""),
              respond_with_table(respond));
}

void act(club::Tables& tables, const Request& request, const User& user, const Respond& respond) {
  const Move move = parse_move(JsonBody(request));
  tables.act(request.parameters.at("id"), user.id, move, respond_with_table(respond));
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

void stop(club::Tables& tables, const Request& request, const User& user, const Respond& respond) {
  tables.stop(request.parameters.at("id"), user.id, respond_with_table(respond));
}

void propose(Gate& gate, club::Tables& tables, Stance stance, const Request& request,
             const User& user, const Respond& respond) {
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
  tables.propose(request.parameters.at("id"), user.id, proposal, respond_with_table(respond));
}

}  // namespace

void add_table_routes(http::Router& router, Gate& gate, club::Club& club) {
  const auto anyone = [&](auto* handler) {
    return gate.for_anyone(std::bind_front(handler, std::ref(club)));
  };
  using TableHandler = void(club::Tables&, const Request&, const User&, const Respond&);
  const auto users = [&](TableHandler* handler) {
    return gate.for_users(std::bind_front(handler, std::ref(club.tables)));
  };
  const auto saying = [&](Stance stance) {
    return gate.for_users(std::bind_front(propose, std::ref(gate), std::ref(club.tables), stance));
  };
  router.add("GET", "/api/v1/games", [&club](const Request&, const Respond& respond) {
    respond(http::json_response(to_json(club.services.catalogue)));
  });
  router.add("POST", "/api/v1/tables",
             gate.for_users(allowances::tables, std::bind_front(create, std::ref(club.tables))));
  router.add("GET", "/api/v1/tables/:id",
             gate.for_anyone(gate.waiting(std::bind_front(look, std::ref(club)), "after")));
  router.add("GET", "/api/v1/tables/:id/live", anyone(open_table_socket));
  router.add("POST", "/api/v1/tables/:id/join", users(join));
  router.add("POST", "/api/v1/tables/:id/actions", users(act));
  router.add("POST", "/api/v1/tables/:id/resign",
             gate.for_users(std::bind_front(resign, std::ref(club))));
  router.add("POST", "/api/v1/tables/:id/stop", users(stop));
  router.add("POST", "/api/v1/tables/:id/offer", saying(Stance::offer));
  router.add("POST", "/api/v1/tables/:id/accept", saying(Stance::accept));
  router.add("POST", "/api/v1/tables/:id/decline", saying(Stance::decline));
  add_presence_routes(router, gate, club);
  add_chat_routes(router, gate, club);
  add_record_routes(router, gate, club);
}

}  // namespace tabuleiro::web
