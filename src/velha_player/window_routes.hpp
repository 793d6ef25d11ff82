#pragma once

#include "http/assets.hpp"
#include "http/router.hpp"
#include "velha_player/window.hpp"

namespace tabuleiro::velha_player {

/// The page of `window`, which must outlive it. All but the static files need `token`.
///
/// These routes dial whatever address they are given, so serve them on loopback only.
http::Router make_window_site(Window& window, std::string_view token,
                              std::span<const http::Asset> assets);

}  // namespace tabuleiro::velha_player
