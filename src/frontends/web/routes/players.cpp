#include <cmath>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "base/text.hpp"
#include "club/ratings/profiles.hpp"
#include "frontends/web/figures_json.hpp"
#include "frontends/web/pages.hpp"
#include "frontends/web/routes/routes.hpp"
#include "table/json.hpp"

namespace tabuleiro::web {
namespace {

namespace json = boost::json;

constexpr int players_a_page = 25;
constexpr int games_a_page = 10;

json::object listed_player_json(const club::Online& online, const club::ListedPlayer& player) {
  json::object body{{"id", player.id},
                    {"nickname", player.nickname},
                    {"name", player.name},
                    {"tally", tally_json(player.tally)},
                    {"online", online.has(player.user_id, player.seen_at)},
                    {"rating", player.rating ? rating_json(player.rating->rating) : json::value()}};
  if (player.place) {
    body["place"] = *player.place;
  }
  if (!player.owner.empty()) {
    body["bot_account"] = true;
  }
  return body;
}

json::object rating_point_json(const club::RatingPoint& point) {
  return {{"at", point.at.time_since_epoch().count()},
          {"rating", std::lround(point.rating)},
          {"change", std::lround(point.change)}};
}

json::object climb_json(const club::Climb& climb) {
  const auto level_json = [](std::optional<int> level) {
    return level ? json::value(*level) : json::value();
  };
  json::object games;
  for (const auto& [game, rung] : climb) {
    games[game] = {{"beaten", level_json(rung.beaten)}, {"next", level_json(rung.next)}};
  }
  return games;
}

json::object profile_json(const club::Online& online, const club::Profile& profile) {
  const club::Player& player = profile.player;
  json::object games;
  for (const auto& [game, tally] : player.statistics.by_game) {
    json::object figures{
        {"tally", tally_json(tally)}, {"rating", nullptr}, {"history", json::array()}};
    if (const auto rated = profile.ratings.find(game); rated != profile.ratings.end()) {
      figures["rating"] = rating_json(rated->second.now);
      figures["history"] = array_of(rated->second.history, rating_point_json);
    }
    games[game] = std::move(figures);
  }
  json::object body{{"id", player.id},
                    {"nickname", player.nickname},
                    {"name", player.name},
                    {"tally", tally_json(player.statistics.total)},
                    {"online", online.has(player.user_id, profile.seen_at)},
                    {"games", games},
                    {"climb", climb_json(profile.climb)}};
  if (profile.head_to_head) {
    body["head_to_head"] = tally_json(*profile.head_to_head);
  }
  if (player.is_bot_account()) {
    body["bot_account"] = true;
    body["owner"] = player.owner;
  }
  return body;
}

json::object past_game_json(const club::PastGame& game) {
  json::object body{{"table", game.table_id},
                    {"game", game.game},
                    {"ended_at", game.ended.time_since_epoch().count()},
                    {"ending", name_of(game.ending)},
                    {"score", name_of(game.score)},
                    {"rating_change", nullptr},
                    {"opponents", array_of(game.opponents, occupant_json)}};
  if (game.rating_change) {
    body["rating_change"] = std::lround(*game.rating_change);
  }
  return body;
}

json::object rating_change_json(const club::RatingChange& moved) {
  return {{"seat", moved.seat},
          {"rating", std::lround(moved.rating)},
          {"change", std::lround(moved.change)}};
}

void list_players(club::Club& club, const http::Request& request, const User& viewer,
                  const http::Respond& respond) {
  const auto order = enum_named<club::PlayerOrder>(query_or(request, "sort", "id"));
  if (!order) {
    throw http::Refused(codes::bad_request, "\"sort\" must be id, name, nickname or rating");
  }
  const auto kind = enum_named<club::PlayerKind>(
      query_or(request, "kind", *order == club::PlayerOrder::rating ? "people" : "all"));
  if (!kind) {
    throw http::Refused(codes::bad_request, "\"kind\" must be all, people or bots");
  }
  const club::PlayerQuery query{.search = std::string(trim(query_or(request, "search", ""))),
                                .order = *order,
                                .kind = *kind,
                                .game = query_or(request, "game", ""),
                                .slice = requested_slice(request, players_a_page)};
  club::Profiles(club.services)
      .search(
          viewer, query,
          respond_with_page<club::ListedPlayer>(
              respond, query.slice, std::bind_front(listed_player_json, std::cref(club.online))));
}

void show_profile(club::Club& club, const http::Request& request, const User& viewer,
                  const http::Respond& respond) {
  const auto render = [&club](const club::Profile& profile) {
    return http::json_response(profile_json(club.online, profile));
  };
  club::Profiles(club.services)
      .find(viewer, request.parameters.at("nickname"),
            respond_with<club::Profile>(respond, render));
}

void show_climb(club::Club& club, const http::Request& /*request*/, const User& viewer,
                const http::Respond& respond) {
  club::Profiles(club.services)
      .climb(viewer.id, respond_with<club::Climb>(respond, [](const club::Climb& climb) {
               return http::json_response(json::object{{"climb", climb_json(climb)}});
             }));
}

void list_games(club::Club& club, const http::Request& request, const User& /*viewer*/,
                const http::Respond& respond) {
  const club::Slice slice = requested_slice(request, games_a_page);
  club::Profiles(club.services)
      .past_games(request.parameters.at("nickname"), slice,
                  respond_with_page<club::PastGame>(respond, slice, past_game_json));
}

void show_table_ratings(club::Club& club, const http::Request& request, const User& viewer,
                        const http::Respond& respond) {
  const auto reply =
      respond_with<club::TableRatings>(respond, [](const club::TableRatings& ratings) {
        return http::json_response({{"changes", array_of(ratings.changes, rating_change_json)},
                                    {"too_short", ratings.too_short}});
      });
  club.tables.inspect(request.parameters.at("id"), viewer.id,
                      [&club, reply](const Result<const Table*>& table) {
                        if (table) {
                          club::Profiles(club.services).ratings_at(**table, reply);
                        } else {
                          reply(refuse(table.error()));
                        }
                      });
}

}  // namespace

void add_player_routes(const Routes& routes) {
  constexpr Terms viewers{Who::anyone_even_expired, &allowances::players};
  routes.add("GET", "/players", viewers, list_players);
  routes.add("GET", "/players/:nickname", viewers, show_profile);
  routes.add("GET", "/players/:nickname/games", {Who::anyone_unasked, &allowances::players},
             list_games);
  routes.add("GET", "/me/climb", {Who::anyone, &allowances::players}, show_climb);
  routes.add("GET", "/tables/:id/ratings", {Who::anyone, &allowances::replays}, show_table_ratings);
}

}  // namespace tabuleiro::web
