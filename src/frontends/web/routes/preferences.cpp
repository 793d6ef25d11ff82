#include "club/preferences/preferences.hpp"

#include <boost/json/value_from.hpp>

#include "base/enum_names.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

boost::json::object preference_json(const club::Preference& preference) {
  return {{"options", boost::json::value_from(preference.options)},
          {"source", name_of(preference.source)}};
}

void list_preferences(club::Club& club, const http::Request& /*request*/, const User& user,
                      const http::Respond& respond) {
  using ByGame = club::Preferences::ByGame;
  const auto render = [](const ByGame& preferences) {
    boost::json::object games;
    for (const auto& [game, preference] : preferences) {
      games[game] = preference_json(preference);
    }
    return http::json_response(boost::json::object{{"preferences", games}});
  };
  club::Preferences(club.services).list(user.id, respond_with<ByGame>(respond, render));
}

void choose_options(club::Club& club, const http::Request& request, const User& user,
                    const http::Respond& respond) {
  const auto render = [](const club::Preference& preference) {
    return http::json_response(preference_json(preference));
  };
  club::Preferences(club.services)
      .choose(user.id, request.parameters.at("game"), http::JsonBody(request).text_map("options"),
              respond_with<club::Preference>(respond, render));
}

}  // namespace

void add_preference_routes(const Routes& routes) {
  routes.add("GET", "/me/preferences", {Who::anyone, &allowances::preferences}, list_preferences);
  routes.add("POST", "/me/preferences/:game", {Who::users, &allowances::preferences},
             choose_options);
}

}  // namespace tabuleiro::web
