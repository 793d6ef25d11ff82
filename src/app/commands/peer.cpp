#include "frontends/velha/peer/peer.hpp"

#include "app/command.hpp"
#include "app/local_player.hpp"

namespace tabuleiro::app {
namespace {

constexpr int played_by_a_person = -1;

struct PeerOptions {
  std::string address;
  int bot = played_by_a_person;
  int delay = 0;
  int timeout = velha_peer::PeerLimits{}.move / std::chrono::seconds(1);
  bool web = false;
};

Result<> run_peer(const PeerOptions& options) {
  return run_local_player({
      .start_session = velha_peer::peer_sessions({.move = std::chrono::seconds(options.timeout)}),
      .address = options.address,
      .default_port = velha_peer::default_registry_port,
      .robot_level = options.bot == played_by_a_person ? std::nullopt : std::optional(options.bot),
      .robot_delay = std::chrono::milliseconds(options.delay),
      .web = options.web,
      .remote_kind = velha_player::RemoteKind::registry,
  });
}

}  // namespace

void add_peer(Command& program) {
  Command command = program.subcommand("peer", "Play one game of Velha directly with another peer");
  PeerOptions& options = command.runs(run_peer);
  command.text("[ADDRESS]", options.address, "The registry's HOST:PORT; optional with --web");
  command.number("--bot", options.bot, {0, velha_player::top_level},
                 "Let the robot play, at this defence level");
  command.number("--delay", options.delay, {0, 60'000}, "The robot's pause before a move, in ms");
  command.number("--timeout", options.timeout, {1, 86'400},
                 "The seconds that the opponent has for each move");
  command.flag("--web", options.web, "Play in a page of the browser");
  command.example("tabuleiro peer 127.0.0.1:9124 --bot 10");
}

}  // namespace tabuleiro::app
