#include "frontends/web/gate.hpp"

#include "frontends/web/cookies.hpp"
#include "frontends/web/live_json.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {
namespace {

constexpr std::string_view from_one_address = "from one address";
constexpr std::string_view from_one_user = "from one user";

}  // namespace

Gate::Gate(club::Club& club)
    : club_(club),
      addresses_(std::make_shared<TrafficMeter>(club.services.loop,
                                                allowances::requests.for_an_address,
                                                allowances::open_for_an_address, from_one_address)),
      users_(std::make_shared<TrafficMeter>(club.services.loop, allowances::requests.for_a_user,
                                            allowances::open_for_a_user, from_one_user)) {}

http::Respond Gate::admit(const http::Request& request, const http::Respond& respond) {
  return request.address.empty() ? respond : addresses_->admit(request.address, respond);
}

http::Handler Gate::for_any_token(CallerHandler handler) {
  // Shared, so that a request does not copy all that the handler holds.
  return [this, shared = std::make_shared<const CallerHandler>(std::move(handler))](
             const http::Request& request, const http::Respond& respond) {
    const auto bearer = bearer_token(request);
    std::vector<std::string> tokens = bearer ? std::vector{std::string(*bearer)}
                                             : Cookies(club_.services.club_id, request).tokens();
    if (tokens.empty()) {
      (*shared)(request, User{}, respond);
      return;
    }
    club_.sessions.identify_any(
        std::move(tokens), [this, shared, identified = request,
                            respond](const Result<club::Credential>& caller) mutable {
          http::respond_on_failure(respond, [&] {
            const club::Credential own = http::or_refuse(caller);
            identified.cookie_token = bearer_token(identified) ? "" : own.token;
            enter(*shared, identified, own.user, respond);
          });
        });
  };
}

http::Handler Gate::for_anyone(CallerHandler handler) {
  return for_any_token([handler = std::move(handler)](const http::Request& request,
                                                      const User& user,
                                                      const http::Respond& respond) {
    if (user.id == nobody && bearer_token(request)) {
      throw http::Refused(unauthorized, "this server does not know that token");
    }
    handler(request, user, respond);
  });
}

http::Handler Gate::for_users(CallerHandler handler) {
  return for_anyone([handler = std::move(handler)](const http::Request& request, const User& user,
                                                   const http::Respond& respond) {
    if (user.id == nobody) {
      throw http::Refused(
          unauthorized, "send \"Authorization: Bearer TOKEN\"; POST /api/v1/guests gives a token");
    }
    handler(request, user, respond);
  });
}

http::Handler Gate::for_anyone(const Allowance& allowance, CallerHandler handler) {
  return for_anyone(charging(allowance, std::move(handler)));
}

http::Handler Gate::for_users(const Allowance& allowance, CallerHandler handler) {
  return for_users(charging(allowance, std::move(handler)));
}

http::Handler Gate::by_address(const Allowance& allowance, http::Handler handler) {
  return [this, &allowance, handler = std::move(handler)](const http::Request& request,
                                                          const http::Respond& respond) {
    charge(allowance, request.address, nobody);
    handler(request, respond);
  };
}

CallerHandler Gate::waiting(CallerHandler handler, std::string only_with) {
  return [this, handler = std::move(handler), only_with = std::move(only_with)](
             const http::Request& request, const User& user, const http::Respond& respond) {
    if (user.id != nobody && (only_with.empty() || request.query.contains(only_with))) {
      handler(request, user, refusing_if_revoked(std::string(token_of(request)), user.id, respond));
    } else {
      handler(request, user, respond);
    }
  };
}

void Gate::charge(const Allowance& allowance, const std::string& address, UserId user) {
  if (address.empty()) {
    return;
  }
  if (!counts_.contains(&allowance)) {
    counts_.emplace(&allowance,
                    Counts{AttemptLimit(allowance.rate(allowance.for_an_address, from_one_address)),
                           AttemptLimit(allowance.rate(allowance.for_a_user, from_one_user))});
  }
  Counts& counts = counts_.at(&allowance);
  const Time now = club_.services.loop.now();
  http::or_refuse(counts.by_address.take(address, now));
  if (user == nobody) {
    return;
  }
  if (const auto allowed = counts.by_user.take(std::to_string(user), now); !allowed) {
    // Otherwise one runaway program would use up the share of its whole class.
    counts.by_address.give_back(address);
    throw http::Refused(allowed.error());
  }
}

CallerHandler Gate::charging(const Allowance& allowance, CallerHandler handler) {
  return [this, &allowance, handler = std::move(handler)](
             const http::Request& request, const User& user, const http::Respond& respond) {
    charge(allowance, request.address, user.id);
    handler(request, user, respond);
  };
}

void Gate::enter(const CallerHandler& handler, const http::Request& request, const User& user,
                 http::Respond respond) {
  if (user.id != nobody) {
    club_.services.shares.meet(user.id, request.address);
  }
  if (user.id != nobody && !request.address.empty()) {
    respond = users_->admit(std::to_string(user.id), std::move(respond));
  }
  if (user.id != nobody && request.is_websocket) {
    respond = closing_on_revocation(std::string(token_of(request)), user.id, std::move(respond));
  }
  http::respond_on_failure(respond, [&] { handler(request, user, respond); });
}

http::Respond Gate::refusing_if_revoked(std::string token, UserId user, http::Respond respond) {
  return [&accounts = club_.sessions, token = std::move(token), user,
          respond = std::move(respond)](http::Response response) {
    accounts.identify(token,
                      [user, respond, response = std::move(response)](const Result<User>& bearer) {
                        if (!bearer) {
                          respond(http::refusal_response(bearer.error()));
                        } else if (bearer->id != user) {
                          respond(http::refusal_response(
                              {unauthorized, "the token stopped working during the wait"}));
                        } else {
                          respond(response);
                        }
                      });
  };
}

http::Respond Gate::closing_on_revocation(std::string token, UserId user, http::Respond respond) {
  return [&tokens = club_.services.tokens, token = std::move(token), user,
          respond = std::move(respond)](http::Response response) {
    if (response.feed) {
      response.feed = [&tokens, token, user, feed = response.feed](http::Channel& channel) {
        const auto close = [&channel] {
          end_feed(channel, {unauthorized, "the token that opened this socket no longer works"});
        };
        using Held = std::pair<std::shared_ptr<void>, std::shared_ptr<void>>;
        return std::make_shared<Held>(feed(channel), tokens.watch(token, user, close));
      };
    }
    respond(std::move(response));
  };
}

}  // namespace tabuleiro::web
