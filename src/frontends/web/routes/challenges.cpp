#include <boost/json/serialize.hpp>

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "frontends/web/routes/routes.hpp"
#include "frontends/web/tournament_formats.hpp"

namespace tabuleiro::web {
namespace {

namespace json = boost::json;

using club::ChallengeStatus;
using http::Request;
using http::Respond;

json::object challenge_json(const club::Challenge& challenge) {
  const club::ChallengeTerms& terms = challenge.terms;
  json::object body = game_terms_json(terms.game, terms.options, terms.clock);
  body["id"] = challenge.id;
  body["from"] = challenge.from.nickname;
  body["to"] = challenge.to.nickname;
  body["from_bot_account"] = challenge.from.bot_account;
  body["rated"] = terms.rated;
  body["opening"] = name_of(terms.opening);
  body["listed"] = terms.listed;
  body["spectators"] = terms.spectators;
  body["chat"] = terms.chat;
  body["starter"] = name_of(terms.starter);
  body["status"] = name_of(challenge.status);
  body["ends_at"] = challenge.ends_at.time_since_epoch().count();
  body["table"] = id_or_null(challenge.table);
  return body;
}

json::object challenge_lists_json(const club::ChallengeLists& lists) {
  return {{"incoming", array_of(lists.incoming, challenge_json)},
          {"outgoing", array_of(lists.outgoing, challenge_json)},
          {"ended", array_of(lists.ended, challenge_json)}};
}

Reply<club::Challenge> respond_with_challenge(const Respond& respond) {
  return respond_with<club::Challenge>(respond, [](const club::Challenge& challenge) {
    return http::json_response(json::object{{"challenge", challenge_json(challenge)}});
  });
}

Reply<club::ChallengeSettings> respond_with_challenge_settings(const Respond& respond) {
  return respond_with<club::ChallengeSettings>(respond, [](const club::ChallengeSettings& own) {
    return http::json_response({{"open", own.open}, {"blocked", array_of(own.blocked)}});
  });
}

club::ChallengeTerms parse_challenge_terms(const http::JsonBody& body) {
  const TableSettings settings = parse_settings(body);
  const std::string word = body.text_or("starter", "random");
  const auto starter = enum_named<club::Starter>(word);
  if (!starter || name_of(*starter) != word) {
    throw http::Refused(codes::bad_request, "\"starter\" must be random, challenger or challenged");
  }
  club::ChallengeTerms terms{.game = body.text("game"),
                             .clock = settings.clock,
                             .rated = body.flag("rated"),
                             .listed = settings.listed,
                             .spectators = settings.spectators,
                             .chat = settings.chat,
                             .starter = *starter,
                             .opening = settings.opening};
  if (body.has("options")) {
    terms.options = body.text_map("options");
  }
  return terms;
}

void make_challenge(club::Club& club, const Request& request, const User& user,
                    const Respond& respond) {
  const http::JsonBody body(request);
  const std::string to = body.text("to");
  club.challenges.send(user.id, to, parse_challenge_terms(body), respond_with_challenge(respond));
}

void accept_challenge(club::Club& club, const Request& request, const User& user,
                      const Respond& respond) {
  club.challenges.answer(request.parameters.at("id"), user.id, ChallengeStatus::accepted,
                         [&club, reply = respond_with_table(respond)](const auto& challenge) {
                           if (challenge) {
                             club.tables.look(challenge->table, challenge->to.id, reply);
                           } else {
                             reply(refuse(challenge.error()));
                           }
                         });
}

void drop_challenge(club::Club& club, ChallengeStatus answer, const Request& request,
                    const User& user, const Respond& respond) {
  club.challenges.answer(request.parameters.at("id"), user.id, answer,
                         respond_with_challenge(respond));
}

void list_challenges(club::Club& club, const Request&, const User& user, const Respond& respond) {
  const auto render = [](const club::Challenges::Lists::Answer& lists) {
    return http::json_response(challenge_lists_json(*lists));
  };
  club.challenges.list(user.id, respond_with<club::Challenges::Lists::Answer>(respond, render));
}

void show_challenge_settings(club::Club& club, const Request&, const User& user,
                             const Respond& respond) {
  club.challenges.settings(user.id, respond_with_challenge_settings(respond));
}

void change_challenge_settings(club::Club& club, const Request& request, const User& user,
                               const Respond& respond) {
  const http::JsonBody body(request);
  if (!body.has("open")) {
    throw http::Refused(codes::bad_request, "\"open\" must be true or false");
  }
  club.challenges.set_open(user.id, body.flag("open"), respond_with_challenge_settings(respond));
}

void block_player(club::Club& club, bool blocked, const Request& request, const User& user,
                  const Respond& respond) {
  club.challenges.set_blocked(user.id, request.parameters.at("nickname"), blocked,
                              respond_with_challenge_settings(respond));
}

}  // namespace

std::shared_ptr<void> send_challenges(club::Club& club, UserId user, http::Channel& channel) {
  return club.challenges.watch(user, [&channel](const auto& lists) {
    if (lists) {
      json::object message = challenge_lists_json(**lists);
      message["type"] = "challenges";
      channel.send(serialize(message));
    } else {
      end_feed(channel, lists.error());
    }
  });
}

void add_challenge_routes(const Routes& routes) {
  constexpr Terms commands{Who::users, &allowances::challenges};
  const auto with = [&](auto* handler, auto choice) {
    return std::bind_front(handler, std::ref(routes.club), choice);
  };
  routes.add("POST", "/challenges", commands, make_challenge);
  routes.add("POST", "/challenges/:id/accept", commands, accept_challenge);
  routes.add("POST", "/challenges/:id/decline", commands,
             with(drop_challenge, ChallengeStatus::declined));
  routes.add("POST", "/challenges/:id/cancel", commands,
             with(drop_challenge, ChallengeStatus::cancelled));
  routes.add("GET", "/me/challenges", {Who::users}, list_challenges);
  routes.add("GET", "/me/challenges/settings", {Who::users}, show_challenge_settings);
  routes.add("POST", "/me/challenges/settings", commands, change_challenge_settings);
  routes.add("POST", "/players/:nickname/block", commands, with(block_player, true));
  routes.add("POST", "/players/:nickname/unblock", commands, with(block_player, false));
}

}  // namespace tabuleiro::web
