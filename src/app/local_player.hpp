#pragma once

#include <chrono>
#include <optional>

#include "frontends/velha/player/window.hpp"

namespace tabuleiro::app {

/// Who plays networked Velha on this computer, and over which protocol.
struct LocalPlayer {
  velha_player::StartSession start_session;
  /// "HOST:PORT" or "HOST", as typed. With `web` it only fills the page's fields, and may be empty.
  std::string address;
  /// For an address that names none.
  int default_port = 0;
  /// The robot's defence level; nothing for a person.
  std::optional<int> robot_level;
  /// How long the robot waits before each move.
  std::chrono::milliseconds robot_delay{0};
  /// How many games to finish; 0 for no limit.
  int games = 1;
  /// Whether to dial again, after a pause, when a session ends without a result.
  bool retries = false;
  /// Whether to play in a page of the browser instead of the terminal.
  bool web = false;
  /// What the page calls the address.
  velha_player::RemoteKind remote_kind = velha_player::RemoteKind::server;
};

/// Plays until the games are done or the user leaves. Each result is a line of standard output: the
/// player's name, if the protocol gives one, and the final status.
Result<> run_local_player(const LocalPlayer& player);

}  // namespace tabuleiro::app
