#pragma once

#include <map>
#include <optional>

#include "club/club.hpp"
#include "frontends/web/allowances.hpp"
#include "frontends/web/traffic_meter.hpp"

namespace tabuleiro::web {

inline constexpr Code unauthorized{"unauthorized", Fault::unidentified};

/// Nothing for another scheme, such as the Basic login of a proxy in front of the server.
std::optional<std::string_view> bearer_token(const http::Request& request);

/// The bearer token, or else the one that the gate found among the cookies; empty for neither.
std::string_view token_of(const http::Request& request);

/// Who may call a route, from the widest to the narrowest.
enum class Who {
  /// Credentials are not looked at, unless the club is for members or, during a socket's life, may
  /// become so.
  anyone_unasked,
  /// Like `anyone`, but an unknown bearer token counts as none, so that its holder can log in.
  anyone_even_expired,
  /// An unknown bearer token is refused. An unknown cookie counts as none, since a browser cannot
  /// help sending it.
  anyone,
  /// Guests, players and bot accounts.
  users,
  /// People who have signed up.
  players,
  admins,
};

/// What a route asks of the gate.
struct Terms {
  Who who;
  /// Each call uses one of it.
  const Allowance* allowance = nullptr;
  /// Set if the route may hold its answer back, as a long poll does, when the query has this
  /// parameter; empty for always. A token revoked during the wait gets a refusal instead.
  std::optional<std::string_view> waits_with;
  /// Whether a members' club lets strangers and guests call it, as it must for them to log in.
  bool for_outsiders = false;
};

/// The user is `nobody` for a caller with no credential.
using CallerHandler = std::function<void(const http::Request&, const User&, const http::Respond&)>;

/// Stands before the routes: finds out who is calling, turns away those whom a route does not take,
/// and holds the rest to their allowances. No allowance binds a caller who is exempt. It must
/// outlive the handlers that it returns.
class Gate {
public:
  explicit Gate(club::Club& club);

  /// The router's `Admission`: counts any request against its address.
  http::Respond admit(const http::Request& request, const http::Respond& respond);

  /// A WebSocket that `handler` opens is closed when its token is revoked, and an outsider's when
  /// the club closes to them.
  http::Handler guard(const Terms& terms, CallerHandler handler);

  /// Uses one of `allowance`, or throws `http::Refused` and uses none.
  void charge(const Allowance& allowance, const std::string& address, UserId user);

private:
  struct Route {
    Terms terms;
    CallerHandler handler;
  };

  struct Counts {
    AttemptLimit by_address;
    AttemptLimit by_user;
  };

  void identify(const std::shared_ptr<const Route>& route, const http::Request& request,
                const http::Respond& respond);
  void enter(const Route& route, const http::Request& request, const User& user,
             http::Respond respond);
  http::Respond while_open_to_outsiders(http::Respond respond);
  http::Respond refusing_if_revoked(std::string token, UserId user, http::Respond respond);
  http::Respond closing_on_revocation(std::string token, UserId user, http::Respond respond);

  club::Club& club_;
  std::shared_ptr<TrafficMeter> addresses_;
  std::shared_ptr<TrafficMeter> users_;
  std::map<const Allowance*, Counts> counts_;
};

}  // namespace tabuleiro::web
