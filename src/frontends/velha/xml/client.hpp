#pragma once

#include "frontends/velha/player/session.hpp"

namespace tabuleiro::velha_xml {

/// Plays one game on any conforming server. This is a `velha_player::StartSession`.
std::unique_ptr<velha_player::Session> start_client(net::EventLoop& loop,
                                                    const velha_player::Remote& server,
                                                    velha_player::Player& player,
                                                    velha_player::SessionEnded on_ended);

}  // namespace tabuleiro::velha_xml
