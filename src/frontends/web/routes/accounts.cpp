#include "club/accounts/logins.hpp"
#include "club/players/login_store.hpp"
#include "frontends/web/cookies.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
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
  if (user.admin) {
    body["admin"] = true;
  }
  return body;
}

http::Response user_response(const User& user) {
  return http::json_response(boost::json::object{{"user", user_json(user)}});
}

http::Response session_response(const Cookies& cookies, const club::Credential& own) {
  http::Response response =
      http::json_response({{"token", own.token}, {"user", user_json(own.user)}});
  cookies.set_token(response, own.token);
  return response;
}

/// With those that do not work, among which is a banned guest's.
std::vector<std::string> tokens_shown(const Cookies& cookies, const Request& request) {
  const auto bearer = bearer_token(request);
  return bearer ? std::vector{std::string(*bearer)} : cookies.tokens();
}

/// A request that opens or ends a session, and the ways to answer it.
struct SessionCall {
  SessionCall(const std::string& club_id, const Request& request, Respond respond_to_caller)
      : cookies(club_id, request),
        visitor{std::string(token_of(request)),
                request.address,
                {cookies.device_or_new(), tokens_shown(cookies, request)}},
        respond(std::move(respond_to_caller)) {}

  Reply<club::Credential> opening() const {
    return respond_with<club::Credential>(respond, [call = *this](const club::Credential& own) {
      http::Response response = session_response(call.cookies, own);
      call.cookies.set_device(response, call.visitor.device.secret);
      return response;
    });
  }

  Reply<> ending() const {
    return [call = *this](const Result<>& done) {
      http::Response response = done ? user_response({}) : http::refusal_response(done.error());
      if (done) {
        call.cookies.clear_token(response);
        call.cookies.set_device(response, call.visitor.device.secret);
      }
      call.respond(response);
    };
  }

  Cookies cookies;
  club::Visitor visitor;
  Respond respond;
};

void create_guest(club::Club& club, const Request& request, const User& /*user*/,
                  const Respond& respond) {
  // The gate lets a member through.
  http::or_refuse(club.office.charter().admit_outsider());
  const SessionCall call(club.services.club_id, request, respond);
  club.sessions.create_guest(JsonBody(request).text_or("name", ""), call.visitor.device,
                             call.opening());
}

void describe_caller(club::Club& club, const Request& request, const User& user,
                     const Respond& respond) {
  const std::string& club_id = club.services.club_id;
  const auto render = [club_id, user, cookies = Cookies(club_id, request),
                       token = request.cookie_token](std::optional<bool> has_password) {
    boost::json::object body{{"user", user_json(user)}, {"club", club_id}};
    if (has_password) {
      body["has_password"] = *has_password;
    }
    http::Response response = http::json_response(body);
    // A token in any other cookie lasts only until that cookie's owner writes it.
    if (!token.empty() && !cookies.holds(token)) {
      cookies.set_token(response, token);
    }
    return response;
  };
  // Only when asked, since it takes a look at the store.
  if (!asks_for(request, "password")) {
    respond(render(std::nullopt));
    return;
  }
  club.services.reader.run<bool>(
      [id = user.id](club::Store& store) { return !store.logins().password_hash(id).empty(); },
      respond_with<bool>(respond, render));
}

void sign_up(club::Logins& logins, const Request& request, const User& /*user*/,
             const SessionCall& call) {
  const JsonBody body(request);
  const club::SignUpForm form{body.text("nickname"), body.text("password"),
                              body.text_or("name", "")};
  logins.sign_up(call.visitor, form, call.opening());
}

club::Visitor charged_visitor(Gate& gate, const Allowance& allowance, const Request& request,
                              const User& user, const SessionCall& call) {
  club::Visitor visitor = call.visitor;
  try {
    gate.charge(allowance, request.address, nobody);
  } catch (const http::Refused& refused) {
    // Only the store can tell whether a device that has been here is known for this player.
    if (user.nickname.empty() && !call.cookies.has_device()) {
      throw;
    }
    visitor.past_rate = refused.refusal();
  }
  return visitor;
}

void log_in_with_card(Gate& gate, club::Logins& logins, const Request& request, const User& user,
                      const SessionCall& call) {
  const club::Visitor visitor = charged_visitor(gate, allowances::cards, request, user, call);
  logins.log_in_with_card(visitor, JsonBody(request).text("code"), call.opening());
}

void log_in(Gate& gate, club::Logins& logins, const Request& request, const User& user,
            const SessionCall& call) {
  const club::Visitor visitor = charged_visitor(gate, allowances::logins, request, user, call);
  const JsonBody body(request);
  logins.log_in(visitor, body.text("nickname"), body.text("password"), call.opening());
}

void log_out(club::Logins& logins, const Request& /*request*/, const User& /*user*/,
             const SessionCall& call) {
  logins.log_out(call.visitor, call.ending());
}

void check_claim(club::Logins& logins, const Request& request, const User& /*user*/,
                 const SessionCall& call) {
  logins.find_invited(JsonBody(request).text("invite"),
                      respond_with<User>(call.respond, user_response));
}

void claim(club::Logins& logins, const Request& request, const User& /*user*/,
           const SessionCall& call) {
  const JsonBody body(request);
  logins.claim(call.visitor, body.text("invite"), body.text("password"), call.opening());
}

void change_password(club::Logins& logins, const Request& request, const User& user,
                     const SessionCall& call) {
  const JsonBody body(request);
  logins.change_password(call.visitor, user.nickname, body.text("password"),
                         body.text("new_password"), call.opening());
}

void delete_player(club::Logins& logins, const Request& request, const User& user,
                   const SessionCall& call) {
  logins.delete_player(call.visitor, user.nickname, JsonBody(request).text("password"),
                       call.ending());
}

}  // namespace

void add_account_routes(const Routes& routes) {
  club::Club& club = routes.club;
  // The routes own it together.
  const auto logins = std::make_shared<club::Logins>(club.services, club.roster, club.handovers);
  const auto session = [&](auto handler) {
    return [logins, club_id = club.services.club_id, handler](
               const Request& request, const User& user, const Respond& respond) {
      handler(*logins, request, user, SessionCall(club_id, request, respond));
    };
  };
  constexpr Terms visitors{.who = Who::anyone_even_expired, .for_outsiders = true};
  constexpr Terms invited{
      .who = Who::anyone_even_expired, .allowance = &allowances::logins, .for_outsiders = true};
  routes.add("POST", "/guests", {Who::anyone_unasked, &allowances::guests}, create_guest);
  routes.add("POST", "/players", {Who::anyone_even_expired, &allowances::logins}, session(sign_up));
  routes.add("POST", "/login", visitors, session(std::bind_front(log_in, std::ref(routes.gate))));
  routes.add("POST", "/login/card", visitors,
             session(std::bind_front(log_in_with_card, std::ref(routes.gate))));
  // No rate of its own, or a stranger could keep a player logged in on a shared computer.
  routes.add("POST", "/logout", visitors, session(log_out));
  routes.add("POST", "/claim", invited, session(claim));
  routes.add("POST", "/claim/check", invited, session(check_claim));
  routes.add("GET", "/me", {.who = Who::anyone, .for_outsiders = true}, describe_caller);
  routes.add("POST", "/me/password", {Who::players}, session(change_password));
  routes.add("POST", "/me/delete", {Who::players}, session(delete_player));
}

}  // namespace tabuleiro::web
