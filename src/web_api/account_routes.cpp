#include "web_api/account_routes.hpp"

#include "club/bot_accounts.hpp"
#include "club/codes.hpp"
#include "club/logins.hpp"
#include "http/json_body.hpp"
#include "web_api/bot_routes.hpp"
#include "web_api/caller.hpp"

namespace tabuleiro::web_api {
namespace {

using http::JsonBody;
using http::Request;
using http::Respond;

boost::json::value user_json(const User& user) {
  if (user.id == nobody) {
    return nullptr;
  }
  boost::json::object body{{"name", user.name}};
  if (!user.nickname.empty()) {
    body["nickname"] = user.nickname;
  }
  if (user.bot_account) {
    body["bot_account"] = true;
  }
  return body;
}

http::Response user_response(const User& user) {
  return http::json_response(boost::json::object{{"user", user_json(user)}});
}

Reply<Credential> respond_with_session(const Request& request, const Respond& respond) {
  return respond_with<Credential>(respond, [secure = request.is_secure()](const Credential& own) {
    http::Response response =
        http::json_response({{"token", own.token}, {"user", user_json(own.user)}});
    set_token_cookie(response, own.token, secure);
    return response;
  });
}

Reply<> respond_logged_out(const Request& request, const Respond& respond) {
  return [respond, secure = request.is_secure()](const Result<>& done) {
    http::Response response = done ? user_response({}) : http::refusal_response(done.error());
    if (done) {
      clear_token_cookie(response, secure);
    }
    respond(response);
  };
}

Visitor visitor_of(const Request& request) {
  return {std::string(token_of(request)), request.address};
}

const std::string& nickname_of(const User& user) {
  if (user.nickname.empty()) {
    throw http::Refused(codes::players_only, "a guest has no password or account; sign up first");
  }
  http::or_refuse(check_is_person(user));
  return user.nickname;
}

void create_guest(Accounts& accounts, const Request& request, const Respond& respond) {
  accounts.create_guest(JsonBody(request).text_or("name", ""),
                        respond_with_session(request, respond));
}

void describe_caller(const Request& /*request*/, const User& user, const Respond& respond) {
  respond(user_response(user));
}

void sign_up(Logins& logins, const Request& request, const Respond& respond) {
  const JsonBody body(request);
  const SignUpForm form{body.text("nickname"), body.text("password"), body.text_or("name", "")};
  logins.sign_up(visitor_of(request), form, respond_with_session(request, respond));
}

void log_in(Logins& logins, const Request& request, const Respond& respond) {
  const JsonBody body(request);
  logins.log_in(visitor_of(request), body.text("nickname"), body.text("password"),
                respond_with_session(request, respond));
}

void log_out(Logins& logins, const Request& request, const Respond& respond) {
  logins.log_out(visitor_of(request), respond_logged_out(request, respond));
}

void check_claim(Logins& logins, const Request& request, const Respond& respond) {
  logins.find_invited(JsonBody(request).text("invite"), respond_with<User>(respond, user_response));
}

void claim(Logins& logins, const Request& request, const Respond& respond) {
  const JsonBody body(request);
  logins.claim(visitor_of(request), body.text("invite"), body.text("password"),
               respond_with_session(request, respond));
}

void change_password(Logins& logins, const Request& request, const User& user,
                     const Respond& respond) {
  const JsonBody body(request);
  logins.change_password(visitor_of(request), nickname_of(user), body.text("password"),
                         body.text("new_password"), respond_with_session(request, respond));
}

void delete_player(Logins& logins, const Request& request, const User& user,
                   const Respond& respond) {
  logins.delete_player(visitor_of(request), nickname_of(user), JsonBody(request).text("password"),
                       respond_logged_out(request, respond));
}

}  // namespace

void add_account_routes(http::Router& router, Gate& gate, Club& club) {
  // The routes own it together.
  const auto logins = std::make_shared<Logins>(club);
  const auto with_logins = [&](auto* handler) {
    return [logins, handler](const auto&... arguments) { handler(*logins, arguments...); };
  };
  const auto as_login = [&](auto* handler) {
    return gate.by_address(allowances::logins, with_logins(handler));
  };
  router.add(
      "POST", "/api/v1/guests",
      gate.by_address(allowances::guests, std::bind_front(create_guest, std::ref(club.accounts))));
  router.add("POST", "/api/v1/players", as_login(sign_up));
  router.add("POST", "/api/v1/login", as_login(log_in));
  router.add("POST", "/api/v1/logout", as_login(log_out));
  router.add("POST", "/api/v1/claim", as_login(claim));
  router.add("POST", "/api/v1/claim/check", as_login(check_claim));
  router.add("GET", "/api/v1/me", gate.for_anyone(describe_caller));
  router.add("POST", "/api/v1/me/password", gate.for_users(with_logins(change_password)));
  router.add("POST", "/api/v1/me/delete", gate.for_users(with_logins(delete_player)));
  add_bot_routes(router, gate, club);
}

}  // namespace tabuleiro::web_api
