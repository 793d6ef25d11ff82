#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

using http::JsonBody;
using http::Request;
using http::Respond;

http::Response charter_response(const club::Charter& charter) {
  return http::json_response({{"name", charter.name},
                              {"access", name_of(charter.access)},
                              {"chat", charter.chat},
                              {"assistance", charter.assistance},
                              {"xml_port", charter.xml_port}});
}

club::Amendment parse_amendment(const JsonBody& body) {
  const auto flag = [&](std::string_view name) {
    return body.has(name) ? std::optional(body.flag(name)) : std::nullopt;
  };
  club::Amendment amendment{
      .chat = flag("chat"), .assistance = flag("assistance"), .xml_port = flag("xml_port")};
  if (body.has("name")) {
    amendment.name = body.text("name");
  }
  if (body.has("access")) {
    amendment.access = enum_named<club::Admission>(body.text("access"));
    if (!amendment.access) {
      throw http::Refused(codes::bad_request, R"("access" must be "open" or "members")");
    }
  }
  return amendment;
}

boost::json::object deed_json(const club::RecordedDeed& recorded) {
  return {{"id", recorded.id},
          {"at", recorded.at.time_since_epoch().count()},
          {"admin", recorded.admin},
          {"kind", recorded.deed.kind},
          {"subject", recorded.deed.subject},
          {"detail", recorded.deed.detail}};
}

void show_charter(club::Club& club, const Request& /*request*/, const User& /*user*/,
                  const Respond& respond) {
  respond(charter_response(club.office.charter()));
}

void amend_charter(club::Club& club, const Request& request, const User& user,
                   const Respond& respond) {
  club.office.amend(user, parse_amendment(JsonBody(request)),
                    respond_with<club::Charter>(respond, charter_response));
}

void list_deeds(club::Club& club, const Request& request, const User& /*user*/,
                const Respond& respond) {
  using Page = club::Office::DeedPage;
  club.office.list_deeds(number_in(request.query, "before"),
                         respond_with<Page>(respond, [](const Page& page) {
                           return http::json_response(
                               {{"actions", array_of(page.deeds, deed_json)}, {"more", page.more}});
                         }));
}

void appoint_admin(club::Club& club, const Request& request, const User& user,
                   const Respond& respond) {
  club.admins.appoint(user, request.parameters.at("nickname"),
                      JsonBody(request).flag("admin", true), respond_with_nothing(respond));
}

void check_setup_link(club::Club& club, const Request& request, const User& /*user*/,
                      const Respond& respond) {
  club.admins.check_setup_link(JsonBody(request).text("token"), respond_with_nothing(respond));
}

void use_setup_link(club::Club& club, const Request& request, const User& user,
                    const Respond& respond) {
  club.admins.use_setup_link(user, JsonBody(request).text("token"), respond_with_nothing(respond));
}

}  // namespace

void add_office_routes(const Routes& routes) {
  routes.add("GET", "/club", {.who = Who::anyone_unasked, .for_outsiders = true}, show_charter);
  routes.add("POST", "/admin/club", {Who::admins}, amend_charter);
  routes.add("GET", "/admin/actions", {Who::admins}, list_deeds);
  routes.add("POST", "/admin/players/:nickname/admin", {Who::admins}, appoint_admin);
  routes.add("POST", "/setup/check",
             {.who = Who::anyone_unasked, .allowance = &allowances::logins, .for_outsiders = true},
             check_setup_link);
  routes.add("POST", "/setup", {Who::players, &allowances::logins}, use_setup_link);
}

}  // namespace tabuleiro::web
