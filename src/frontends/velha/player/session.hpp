#pragma once

#include <memory>

#include "base/result.hpp"
#include "frontends/velha/player/player.hpp"
#include "net/event_loop.hpp"
#include "net/host_port.hpp"

namespace tabuleiro::velha_player {

/// The ways in which a session ends without a result.
inline constexpr Code unreachable{"unreachable", Fault::unavailable};
inline constexpr Code table_busy{"table_busy", Fault::conflict};
inline constexpr Code connection_lost{"connection_lost", Fault::unavailable};

/// A server or a registry.
using Remote = net::HostPort;

/// One game over some protocol, from dialling to its end. Destroying it abandons the game, and
/// nothing is called after that.
class Session {
public:
  virtual ~Session() = default;
};

/// Called once, on the loop and never from within `StartSession`: with success after a final status
/// was shown, else with one of the codes above. It does not destroy the session before it returns.
using SessionEnded = std::function<void(Result<>)>;

/// Dials `Remote` and plays one game for `Player`, which outlives the session.
using StartSession =
    std::function<std::unique_ptr<Session>(net::EventLoop&, const Remote&, Player&, SessionEnded)>;

}  // namespace tabuleiro::velha_player
