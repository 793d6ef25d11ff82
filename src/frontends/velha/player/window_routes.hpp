#pragma once

#include "frontends/velha/player/window.hpp"
#include "net/http/assets.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::velha_player {

/// The page of `window`, which must outlive it. All but the static files need `token`.
///
/// These routes dial whatever address they are given, so serve them on loopback only.
http::Router make_window_site(Window& window, std::string_view token,
                              std::span<const http::Asset> assets);

/// The path that opens the page with `token`.
std::string window_path(std::string_view token);

/// Adds to `site`, which is served at `address`, a path that is safe in a command's arguments, and
/// returns it. It leads to the `window_path` once, and only for the user who runs this program.
/// A private file would do as well, but a sandboxed browser could not read one.
std::string add_own_entrance(http::Router& site, const net::HostPort& address,
                             std::string_view token);

}  // namespace tabuleiro::velha_player
