#pragma once

#include "velha_p2p/limits.hpp"
#include "velha_player/session.hpp"

namespace tabuleiro::velha_p2p {

/// Starts sessions that pair through the registry at the given address and play one game.
velha_player::StartSession peer_sessions(const PeerLimits& limits);

}  // namespace tabuleiro::velha_p2p
