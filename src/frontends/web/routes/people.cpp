#include <charconv>
#include <string>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "base/text.hpp"
#include "frontends/web/invite.hpp"
#include "frontends/web/pages.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

constexpr int people_a_page = 25;

boost::json::object person_json(const club::Person& person) {
  boost::json::object body{{"kind", "player"},
                           {"name", person.name},
                           {"admin", person.admin},
                           {"has_password", person.has_password},
                           {"joined_at", person.joined.time_since_epoch().count()},
                           {"banned_at", nullptr}};
  if (person.banned) {
    body["banned_at"] = person.banned->time_since_epoch().count();
  }
  if (person.is_guest()) {
    body["kind"] = "guest";
    body["guest_id"] = person.id;
  } else {
    body["nickname"] = person.nickname;
  }
  if (!person.alias.empty() && person.alias != person.name) {
    body["alias"] = person.alias;
  }
  if (!person.owner.empty()) {
    body["kind"] = "bot";
    body["owner"] = person.owner;
  }
  return body;
}

Reply<club::Person> respond_with_person(const http::Respond& respond) {
  return respond_with<club::Person>(respond, [](const club::Person& person) {
    return http::json_response(boost::json::object{{"person", person_json(person)}});
  });
}

Reply<club::InvitedPerson> respond_with_link(const SharedSite& site, const http::Respond& respond) {
  return respond_with<club::InvitedPerson>(respond, [site](const club::InvitedPerson& invited) {
    return http::json_response(
        boost::json::object{{"person", person_json(invited.person)},
                            {"invite", invite_json(site, club::claim_path(invited.token))}});
  });
}

club::PersonKey person_in_path(const http::Request& request) {
  if (const auto nickname = request.parameters.find("nickname");
      nickname != request.parameters.end()) {
    return nickname->second;
  }
  const std::string& digits = request.parameters.at("id");
  UserId id = nobody;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), id);
  if (error != std::errc{} || end != digits.data() + digits.size()) {
    throw http::Refused(codes::not_found, "a guest's id is a whole number");
  }
  return id;
}

void list_people(club::Club& club, const http::Request& request, const User& /*admin*/,
                 const http::Respond& respond) {
  const auto kind = enum_named<club::PeopleKind>(query_or(request, "kind", "all"));
  if (!kind) {
    throw http::Refused(codes::bad_request,
                        "\"kind\" must be all, players, guests, bots, admins or banned");
  }
  const club::PeopleQuery query{std::string(trim(query_or(request, "search", ""))), *kind,
                                requested_slice(request, people_a_page)};
  club.people.search(query, respond_with_page<club::Person>(respond, query.slice, person_json));
}

void show_person(club::Club& club, const http::Request& request, const User& /*admin*/,
                 const http::Respond& respond) {
  club.people.find(person_in_path(request), respond_with_person(respond));
}

void add_person(club::Club& club, const std::string& network_url, const http::Request& request,
                const User& admin, const http::Respond& respond) {
  const http::JsonBody body(request);
  club.people.add(admin, body.text_or("nickname", ""), body.text("name"),
                  respond_with_link(site_to_share(request, network_url), respond));
}

void invite_person(club::Club& club, const std::string& network_url, const http::Request& request,
                   const User& admin, const http::Respond& respond) {
  club.people.invite(admin, request.parameters.at("nickname"),
                     respond_with_link(site_to_share(request, network_url), respond));
}

void rename_person(club::Club& club, const http::Request& request, const User& admin,
                   const http::Respond& respond) {
  const http::JsonBody body(request);
  const auto given = [&](std::string_view field) {
    return body.has(field) ? std::optional(body.text(field)) : std::nullopt;
  };
  club.people.rename(admin, person_in_path(request), {given("nickname"), given("name")},
                     respond_with_person(respond));
}

}  // namespace

void add_people_routes(const Routes& routes) {
  constexpr Terms admins{Who::admins};
  const auto linking = [&](auto* handler) {
    return std::bind_front(handler, std::ref(routes.club), routes.network_url);
  };
  const auto doing = [&people = routes.club.people](auto deed) {
    return [&people, deed](const http::Request& request, const User& admin,
                           const http::Respond& respond) {
      (people.*deed)(admin, person_in_path(request), respond_with_person(respond));
    };
  };
  routes.add("GET", "/admin/people", admins, list_people);
  routes.add("POST", "/admin/players", admins, linking(add_person));
  routes.add("POST", "/admin/players/:nickname/invite", admins, linking(invite_person));
  for (const std::string person : {"/admin/players/:nickname", "/admin/guests/:id"}) {
    routes.add("GET", person, admins, show_person);
    routes.add("POST", person + "/rename", admins, rename_person);
    routes.add("POST", person + "/ban", admins, doing(&club::People::ban));
    routes.add("POST", person + "/unban", admins, doing(&club::People::unban));
    routes.add("POST", person + "/remove", admins, doing(&club::People::remove));
  }
}

}  // namespace tabuleiro::web
