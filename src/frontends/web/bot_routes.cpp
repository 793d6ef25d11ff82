#include "frontends/web/bot_routes.hpp"

#include "base/json_array.hpp"
#include "club/accounts/bot_accounts.hpp"
#include "frontends/web/caller.hpp"
#include "net/http/json_body.hpp"

namespace tabuleiro::web {
namespace {

using http::Request;
using http::Respond;

boost::json::object owned_bot_json(const club::OwnedBot& bot) {
  boost::json::object body{
      {"nickname", bot.nickname}, {"name", bot.name}, {"token_created_at", nullptr}};
  if (bot.token_created) {
    body["token_created_at"] = bot.token_created->time_since_epoch().count();
  }
  return body;
}

/// Sets no cookie: the owner's browser must stay the owner's.
Reply<club::BotCredential> respond_with_bot_token(const Respond& respond) {
  return respond_with<club::BotCredential>(respond, [](const club::BotCredential& made) {
    return http::json_response({{"bot", owned_bot_json(made.bot)}, {"token", made.token}});
  });
}

void list_bots(const club::BotAccounts& bots, const Request& /*request*/, const User& owner,
               const Respond& respond) {
  const auto render = [](const std::vector<club::OwnedBot>& owned) {
    return http::json_response(
        {{"bots", array_of(owned, owned_bot_json)}, {"limit", club::BotAccounts::most_an_owner}});
  };
  bots.list(owner, respond_with<std::vector<club::OwnedBot>>(respond, render));
}

void create_bot(const club::BotAccounts& bots, const Request& request, const User& owner,
                const Respond& respond) {
  const http::JsonBody body(request);
  bots.create(owner, body.text("nickname"), body.text_or("name", ""),
              respond_with_bot_token(respond));
}

void renew_bot_token(const club::BotAccounts& bots, const Request& request, const User& owner,
                     const Respond& respond) {
  bots.renew_token(owner, request.parameters.at("nickname"), respond_with_bot_token(respond));
}

void revoke_bot_token(const club::BotAccounts& bots, const Request& request, const User& owner,
                      const Respond& respond) {
  const auto render = [](const club::OwnedBot& bot) {
    return http::json_response(boost::json::object{{"bot", owned_bot_json(bot)}});
  };
  bots.revoke_token(owner, request.parameters.at("nickname"),
                    respond_with<club::OwnedBot>(respond, render));
}

void delete_bot(const club::BotAccounts& bots, const Request& request, const User& owner,
                const Respond& respond) {
  bots.remove(owner, request.parameters.at("nickname"), [respond](const Result<>& done) {
    respond(done ? http::json_response(boost::json::object{{"bot", nullptr}})
                 : http::refusal_response(done.error()));
  });
}

}  // namespace

void add_bot_routes(http::Router& router, Gate& gate, club::Club& club) {
  const club::BotAccounts bots(club.services, club.roster);
  const auto owners = [&](auto* handler) {
    return gate.for_users(allowances::bot_accounts, std::bind_front(handler, bots));
  };
  router.add("GET", "/api/v1/me/bots", gate.for_users(std::bind_front(list_bots, bots)));
  router.add("POST", "/api/v1/me/bots", owners(create_bot));
  router.add("POST", "/api/v1/me/bots/:nickname/token", owners(renew_bot_token));
  router.add("POST", "/api/v1/me/bots/:nickname/revoke", owners(revoke_bot_token));
  router.add("POST", "/api/v1/me/bots/:nickname/delete", owners(delete_bot));
}

}  // namespace tabuleiro::web
