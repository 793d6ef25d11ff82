#include "base/json_array.hpp"
#include "club/daily/dailies.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

boost::json::value daily_place_json(const std::optional<club::DailyPlace>& placed) {
  if (!placed) {
    return nullptr;
  }
  return {{"place", placed->place},
          {"nickname", placed->nickname},
          {"score", placed->score},
          {"stars", placed->stars},
          {"listed", placed->is_listed}};
}

http::Response daily_board_response(const club::DailyBoard& board) {
  const DailyTerms terms = board.rules->terms();
  return http::json_response({{"game", terms.game.id},
                              {"day", board.day},
                              {"day_ends_at", board.ends_at.time_since_epoch().count()},
                              {"lowest_wins", terms.lowest_wins},
                              {"par", board.par},
                              {"marks", array_of(board.marks)},
                              {"start", step_start_json(terms.game, terms.setup, 0, board.start)},
                              {"leaders", array_of(board.leaders, daily_place_json)},
                              {"own", daily_place_json(board.own)},
                              {"streak", board.streak},
                              {"yesterdays_winner", board.yesterdays_winner}});
}

/// In the shape of a try at a lesson, with a score in place of a fault.
http::Response daily_try_response(const club::RatedTry& tried) {
  const char* const ending = tried.score ? "right" : "wrong";
  return http::json_response({{"ruling", tried.is_over ? ending : "go_on"},
                              {"frames", array_of(tried.frames, step_frame_json)},
                              {"score", tried.score ? boost::json::value(*tried.score) : nullptr},
                              {"stars", tried.stars}});
}

}  // namespace

void add_daily_routes(const Routes& routes, const std::vector<const DailyRules*>& rules) {
  const auto dailies = std::make_shared<club::Dailies>(routes.club.services, rules);
  routes.add(
      "GET", "/daily/:game", {Who::anyone, &allowances::daily_looks},
      [dailies](const http::Request& request, const User& user, const http::Respond& respond) {
        dailies->look(request.parameters.at("game"), user.id,
                      respond_with<club::DailyBoard>(respond, daily_board_response));
      });
  routes.add(
      "POST", "/daily/:game/:day/tries", {Who::users, &allowances::daily_tries},
      [dailies](const http::Request& request, const User& user, const http::Respond& respond) {
        const club::DailyKey key{request.parameters.at("game"),
                                 number_in(request.parameters, "day").value_or(0)};
        dailies->attempt({request.address, user.id}, key, http::JsonBody(request).texts("actions"),
                         respond_with<club::RatedTry>(respond, daily_try_response));
      });
}

}  // namespace tabuleiro::web
