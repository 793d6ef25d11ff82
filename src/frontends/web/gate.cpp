#include "frontends/web/gate.hpp"

#include <boost/url/grammar/ci_string.hpp>

#include "base/text.hpp"
#include "club/accounts/bot_accounts.hpp"
#include "frontends/web/cookies.hpp"
#include "frontends/web/exchange.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {
namespace {

constexpr std::string_view from_one_address = "from one address";
constexpr std::string_view from_one_user = "from one user";

/// What a feed gives, and a watch that may end it.
using Held = std::pair<std::shared_ptr<void>, std::shared_ptr<void>>;

bool is_outsider(const Terms& terms, const User& user) {
  return user.nickname.empty() && !terms.for_outsiders;
}

bool may_wait(const Terms& terms, const http::Request& request) {
  const auto& with = terms.waits_with;
  return with && (with->empty() || request.query.contains(*with));
}

/// Turns away those who have not shown enough of who they are.
void check_credentials(const Terms& terms, const club::Charter& charter,
                       const http::Request& request, const User& user) {
  if (user.id == nobody && terms.who >= Who::anyone && bearer_token(request)) {
    throw http::Refused(unauthorized, "this server does not know that token");
  }
  if (is_outsider(terms, user)) {
    http::or_refuse(charter.admit_outsider());
  }
  if (user.id == nobody && terms.who >= Who::users) {
    throw http::Refused(unauthorized,
                        "send \"Authorization: Bearer TOKEN\"; POST /api/v1/guests gives a token");
  }
}

void check_player(const User& user) {
  if (user.nickname.empty()) {
    throw http::Refused(codes::players_only, "a guest has no account; sign up first");
  }
  http::or_refuse(club::check_is_person(user));
}

}  // namespace

std::optional<std::string_view> bearer_token(const http::Request& request) {
  constexpr std::string_view scheme = "Bearer";
  const std::string_view header = request.header("authorization");
  if (!boost::urls::grammar::ci_is_equal(header.substr(0, scheme.size()), scheme)) {
    return std::nullopt;
  }
  return trim(header.substr(scheme.size()));
}

std::string_view token_of(const http::Request& request) {
  return bearer_token(request).value_or(request.cookie_token);
}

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

http::Handler Gate::guard(const Terms& terms, CallerHandler handler) {
  // Shared, so that a request does not copy all that the handler holds.
  return std::bind_front(&Gate::identify, this,
                         std::make_shared<const Route>(Route{terms, std::move(handler)}));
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

void Gate::identify(const std::shared_ptr<const Route>& route, const http::Request& request,
                    const http::Respond& respond) {
  const Terms& terms = route->terms;
  if (terms.allowance != nullptr && !terms.allowance->counts_users()) {
    charge(*terms.allowance, request.address, nobody);
  }
  std::vector<std::string> tokens;
  if (terms.who != Who::anyone_unasked || request.is_websocket ||
      (!terms.for_outsiders && club_.office.charter().access == club::Admission::members)) {
    const auto bearer = bearer_token(request);
    // This spares a program's every call the copy of its request that is made below.
    if (const auto user = bearer ? club_.sessions.recall(*bearer) : std::nullopt) {
      enter(*route, request, *user, respond);
      return;
    }
    tokens = bearer ? std::vector{std::string(*bearer)}
                    : Cookies(club_.services.club_id, request).tokens();
  }
  if (tokens.empty()) {
    enter(*route, request, {}, respond);
    return;
  }
  club_.sessions.identify_any(
      std::move(tokens),
      [this, route, identified = request, respond](const Result<club::Credential>& caller) mutable {
        http::respond_on_failure(respond, [&] {
          const club::Credential own = http::or_refuse(caller);
          identified.cookie_token = bearer_token(identified) ? "" : own.token;
          enter(*route, identified, own.user, respond);
        });
      });
}

void Gate::enter(const Route& route, const http::Request& request, const User& user,
                 http::Respond respond) {
  const Terms& terms = route.terms;
  check_credentials(terms, club_.office.charter(), request, user);
  if (is_outsider(terms, user) && (request.is_websocket || may_wait(terms, request))) {
    respond = while_open_to_outsiders(std::move(respond));
  }
  if (user.id != nobody) {
    club_.services.shares.meet(user.id, request.address);
    if (!request.address.empty()) {
      respond = users_->admit(std::to_string(user.id), std::move(respond));
    }
    if (request.is_websocket) {
      respond = closing_on_revocation(std::string(token_of(request)), user.id, std::move(respond));
    }
    if (may_wait(terms, request)) {
      respond = refusing_if_revoked(std::string(token_of(request)), user.id, std::move(respond));
    }
  }
  http::respond_on_failure(respond, [&] {
    if (terms.allowance != nullptr && terms.allowance->counts_users()) {
      charge(*terms.allowance, request.address, user.id);
    }
    if (terms.who == Who::players) {
      check_player(user);
    }
    if (terms.who == Who::admins && !user.admin) {
      throw http::Refused(codes::not_admin, "only an admin of the club may do that");
    }
    route.handler(request, user, respond);
  });
}

http::Respond Gate::while_open_to_outsiders(http::Respond respond) {
  return [&office = club_.office, respond = std::move(respond)](http::Response response) {
    if (const Result<> admitted = office.charter().admit_outsider(); !admitted) {
      response = http::refusal_response(admitted.error());
    } else if (response.feed) {
      response.feed = [&office, feed = response.feed](http::Channel& channel) {
        const auto close_if_shut_out = [&office, &channel] {
          const Result<> still = office.charter().admit_outsider();
          if (!still) {
            end_feed(channel, still.error());
          }
          return !still;
        };
        return close_if_shut_out()
                   ? nullptr
                   : std::make_shared<Held>(feed(channel), office.watch(close_if_shut_out));
      };
    }
    respond(std::move(response));
  };
}

http::Respond Gate::refusing_if_revoked(std::string token, UserId user, http::Respond respond) {
  return [&sessions = club_.sessions, token = std::move(token), user,
          respond = std::move(respond)](http::Response response) {
    sessions.identify(token,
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
        return std::make_shared<Held>(feed(channel), tokens.watch(token, user, close));
      };
    }
    respond(std::move(response));
  };
}

}  // namespace tabuleiro::web
