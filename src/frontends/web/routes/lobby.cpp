#include <array>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "frontends/web/routes/routes.hpp"
#include "frontends/web/tournament_formats.hpp"
#include "table/json.hpp"

namespace tabuleiro::web {
namespace {

namespace json = boost::json;

using http::Request;
using http::Respond;
using ListingText = std::shared_ptr<SharedText<club::Listing>>;

json::object own_table_json(const club::OwnTable& own) {
  json::object body = table_summary_json(own.table);
  body["my_seats"] = array_of(own.mine.list());
  body["my_turn"] = own.my_turn;
  return body;
}

json::object own_games_json(const std::vector<club::OwnTable>& tables) {
  json::array games;
  json::array among_bots;
  for (const club::OwnTable& own : tables) {
    if (own.mine.empty()) {
      among_bots.push_back(table_summary_json(own.table));
    } else {
      games.push_back(own_table_json(own));
    }
  }
  return {{"games", std::move(games)}, {"among_bots", std::move(among_bots)}};
}

json::object seek_json(const club::Seek& seek) {
  json::object body = game_terms_json(seek.terms.game, seek.terms.options, seek.terms.clock);
  body["id"] = seek.id;
  body["rated"] = seek.terms.rated;
  body["opening"] = name_of(seek.terms.opening);
  body["seeker"] = occupant_json(seek.seeker);
  body["table"] = id_or_null(seek.table);
  return body;
}

std::string listing_text(const club::Listing& listing) {
  return serialize(json::object{{"seeks", array_of(listing.seeks, seek_json)},
                                {"open", array_of(listing.open, table_summary_json)},
                                {"running", array_of(listing.running, table_summary_json)},
                                {"tournaments", array_of(listing.tournaments, summary_json)}});
}

void look_at_lobby(club::Lobby& lobby, const ListingText& text, const Request&, const User&,
                   const Respond& respond) {
  lobby.look(respond_with<club::Lobby::PublicList::Answer>(
      respond, [text](const auto& listing) { return json_text_response(text->of(listing)); }));
}

void watch_lobby(club::Lobby& lobby, const ListingText& text, const Request& request, const User&,
                 const Respond& respond) {
  respond_with_feed(request, respond, [&lobby, text](http::Channel& channel) {
    return lobby.watch([&channel, text](const Result<club::Lobby::PublicList::Answer>& listing) {
      if (listing) {
        channel.send(fmt::format(R"({{"type":"lobby","lobby":{}}})", text->of(*listing)));
      } else {
        end_feed(channel, listing.error());
      }
    });
  });
}

void list_own_games(club::Club& club, const Request& request, const User& user,
                    const Respond& respond) {
  const auto wait = number_in(request.query, "wait", club::LongPolls::longest_wait.count());
  const auto render = [attending = club.tables.attend_everywhere(user.id),
                       online = wait ? club.online.attend(user)
                                     : nullptr](const club::Lobby::OwnLists::Answer& tables) {
    return http::json_response(own_games_json(*tables));
  };
  club.lobby.tables_of(user.id, std::chrono::seconds(wait.value_or(0)),
                       respond_with<club::Lobby::OwnLists::Answer>(respond, render));
}

void watch_own_games(club::Club& club, const Request& request, const User& user,
                     const Respond& respond) {
  // Pages of the browser client have this socket too, so only a program's says that it attends.
  const bool is_program = bearer_token(request).has_value();
  const bool with_challenges = asks_for(request, "challenges") && !user.nickname.empty();
  respond_with_feed(
      request, respond, [&club, user, is_program, with_challenges](http::Channel& channel) {
        return std::make_shared<std::array<std::shared_ptr<void>, 4>>(std::array{
            club.lobby.watch_tables_of(user.id, std::bind_front(send_own_games, std::ref(channel))),
            is_program ? club.tables.attend_everywhere(user.id) : nullptr,
            with_challenges ? send_challenges(club, user.id, channel) : nullptr,
            club.online.attend(user)});
      });
}

Reply<club::Seek> respond_with_seek(const Respond& respond) {
  return respond_with<club::Seek>(
      respond, [](const club::Seek& seek) { return http::json_response(seek_json(seek)); });
}

void open_seek(club::Club& club, const Request& request, const User& user, const Respond& respond) {
  const http::JsonBody body(request);
  club::SeekTerms terms{.game = body.text("game"),
                        .clock = parse_clock(body),
                        .rated = body.flag("rated"),
                        .opening = parse_opening(body)};
  if (body.has("options")) {
    terms.options = body.text_map("options");
  }
  club.seeks.open(named_by(body, user), std::move(terms), respond_with_seek(respond));
}

void wait_for_seek(club::Club& club, const Request& request, const User& user,
                   const Respond& respond) {
  club.seeks.wait(request.parameters.at("id"), user.id, respond_with_seek(respond));
}

void cancel_seek(club::Club& club, const Request& request, const User& user,
                 const Respond& respond) {
  club.seeks.cancel(request.parameters.at("id"), user.id, respond_with_seek(respond));
}

}  // namespace

json::object table_summary_json(const club::TableSummary& table) {
  json::object body = game_terms_json(table.game, table.options, table.clock);
  body["id"] = table.id;
  body["rated"] = table.rated;
  body["opening"] = name_of(table.opening);
  body["tournament"] = id_or_null(table.tournament);
  body["status"] = name_of(table.status);
  body["seats"] = array_of(table.seats, occupant_json);
  return body;
}

void send_own_games(http::Channel& channel, const Result<club::Lobby::OwnLists::Answer>& tables) {
  if (tables) {
    json::object message = own_games_json(**tables);
    message["type"] = "games";
    channel.send(serialize(message));
  } else {
    end_feed(channel, tables.error());
  }
}

void add_lobby_routes(const Routes& routes) {
  const auto text = std::make_shared<SharedText<club::Listing>>(listing_text);
  const auto listing = [&](auto* handler) {
    return std::bind_front(handler, std::ref(routes.club.lobby), text);
  };
  routes.add("GET", "/lobby", {Who::anyone_unasked}, listing(look_at_lobby));
  routes.add("GET", "/lobby/live", {Who::anyone_unasked}, listing(watch_lobby));
  routes.add("GET", "/me/games", {.who = Who::users, .waits_with = "wait"}, list_own_games);
  routes.add("GET", "/me/games/live", {Who::users}, watch_own_games);
  routes.add("POST", "/seeks", {Who::users, &allowances::tables}, open_seek);
  routes.add("POST", "/seeks/:id/wait", {.who = Who::users, .waits_with = ""}, wait_for_seek);
  routes.add("POST", "/seeks/:id/cancel", {Who::users}, cancel_seek);
}

}  // namespace tabuleiro::web
