#pragma once

#include "frontends/velha/peer/limits.hpp"
#include "frontends/velha/player/session.hpp"

namespace tabuleiro::velha_peer {

/// Starts sessions that pair through the registry at the given address and play one game.
velha_player::StartSession peer_sessions(const PeerLimits& limits);

}  // namespace tabuleiro::velha_peer
