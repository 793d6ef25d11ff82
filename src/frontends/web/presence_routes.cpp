#include "frontends/web/presence_routes.hpp"

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "frontends/web/caller.hpp"
#include "frontends/web/table_exchange.hpp"
#include "net/http/json_body.hpp"

namespace tabuleiro::web {
namespace {

boost::json::object claim_json(const Claim& claim) {
  return {{"seat", claim.absent}, {"remedy", name_of(claim.remedy)}};
}

void show_presence(club::Tables& tables, const http::Request& request, const User& user,
                   const http::Respond& respond) {
  const auto render = [](const PresenceView& presence) {
    return http::json_response(presence_json(presence));
  };
  tables.look_at_presence(request.parameters.at("id"), user.id,
                          respond_with<PresenceView>(respond, render));
}

void claim_seat(club::Tables& tables, const http::Request& request, const User& user,
                const http::Respond& respond) {
  tables.claim(request.parameters.at("id"), user.id, http::JsonBody(request).integer("seat"),
               respond_with_table(respond));
}

}  // namespace

boost::json::object presence_json(const PresenceView& presence) {
  return {{"connected", array_of(presence.attendance.connected.list())},
          {"disconnected", array_of(presence.attendance.disconnected.list())},
          {"claims", array_of(presence.claims, claim_json)}};
}

void add_presence_routes(http::Router& router, Gate& gate, club::Club& club) {
  router.add("GET", "/api/v1/tables/:id/presence",
             gate.for_anyone(std::bind_front(show_presence, std::ref(club.tables))));
  router.add("POST", "/api/v1/tables/:id/claim",
             gate.for_users(std::bind_front(claim_seat, std::ref(club.tables))));
}

}  // namespace tabuleiro::web
