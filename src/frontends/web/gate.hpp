#pragma once

#include <map>

#include "club/club.hpp"
#include "frontends/web/allowances.hpp"
#include "frontends/web/caller.hpp"
#include "frontends/web/traffic_meter.hpp"

namespace tabuleiro::web {

using CallerHandler = std::function<void(const http::Request&, const User&, const http::Respond&)>;

/// Stands before the routes: finds out who is calling, and holds them to their allowances. No
/// allowance binds a caller who is exempt. It must outlive the handlers that it returns.
class Gate {
public:
  explicit Gate(club::Club& club);

  /// The router's `Admission`: counts any request against its address.
  http::Respond admit(const http::Request& request, const http::Respond& respond);

  /// Tells `handler` who is calling: `nobody` if there is no credential. Refuses an unknown bearer
  /// token, but takes an unknown cookie as none, since a browser cannot help sending it. A
  /// WebSocket that the handler opens is closed when the token is revoked.
  http::Handler for_anyone(CallerHandler handler);
  /// Like `for_anyone`, but takes an unknown bearer token as none too.
  http::Handler for_any_token(CallerHandler handler);
  /// Like `for_anyone`, but refuses `nobody`.
  http::Handler for_users(CallerHandler handler);

  // Each call of `handler` uses one of `allowance`, which must be among `allowances`.
  http::Handler for_anyone(const Allowance& allowance, CallerHandler handler);
  http::Handler for_users(const Allowance& allowance, CallerHandler handler);
  /// For a route that does not ask who is calling.
  http::Handler by_address(const Allowance& allowance, http::Handler handler);

  /// Declares that `handler` may hold its answer back, as a long poll does. The caller gets a
  /// refusal in its place if their token has been revoked by then. `only_with` names the query's
  /// parameter without which the route answers at once, and so needs no second look at the token.
  CallerHandler waiting(CallerHandler handler, std::string only_with = {});

  /// Uses one of `allowance`, or throws `http::Refused` and uses none.
  void charge(const Allowance& allowance, const std::string& address, UserId user);

private:
  struct Counts {
    AttemptLimit by_address;
    AttemptLimit by_user;
  };

  CallerHandler charging(const Allowance& allowance, CallerHandler handler);
  void enter(const CallerHandler& handler, const http::Request& request, const User& user,
             http::Respond respond);
  http::Respond refusing_if_revoked(std::string token, UserId user, http::Respond respond);
  http::Respond closing_on_revocation(std::string token, UserId user, http::Respond respond);

  club::Club& club_;
  std::shared_ptr<TrafficMeter> addresses_;
  std::shared_ptr<TrafficMeter> users_;
  std::map<const Allowance*, Counts> counts_;
};

}  // namespace tabuleiro::web
