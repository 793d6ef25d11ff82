#include "base/json_array.hpp"
#include "club/accounts/bot_accounts.hpp"
#include "frontends/web/routes/routes.hpp"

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

void add_bot_routes(const Routes& routes) {
  const club::BotAccounts bots(routes.club.services, routes.club.roster);
  const auto with_bots = [&](auto* handler) { return std::bind_front(handler, bots); };
  constexpr Terms owners{Who::players, &allowances::bot_accounts};
  routes.add("GET", "/me/bots", {Who::players}, with_bots(list_bots));
  routes.add("POST", "/me/bots", owners, with_bots(create_bot));
  routes.add("POST", "/me/bots/:nickname/token", owners, with_bots(renew_bot_token));
  routes.add("POST", "/me/bots/:nickname/revoke", owners, with_bots(revoke_bot_token));
  routes.add("POST", "/me/bots/:nickname/delete", owners, with_bots(delete_bot));
}

}  // namespace tabuleiro::web
