#include "app/command.hpp"
#include "app/local_player.hpp"
#include "frontends/velha/xml/client.hpp"
#include "frontends/velha/xml/message.hpp"
#include "game/game.hpp"

namespace tabuleiro::app {
namespace {

struct VelhaClientOptions {
  std::string address;
  bool web = false;
};

struct VelhaRobotOptions : VelhaClientOptions {
  int level = top_bot_level;
  int games = 0;
  int delay = 1000;
};

LocalPlayer xml_player(const VelhaClientOptions& options) {
  return {.start_session = velha_xml::start_client,
          .address = options.address,
          .default_port = velha_xml::default_port,
          .web = options.web};
}

Result<> run_velha_client(const VelhaClientOptions& options) {
  return run_local_player(xml_player(options));
}

Result<> run_velha_robot(const VelhaRobotOptions& options) {
  LocalPlayer robot = xml_player(options);
  robot.robot_level = options.level;
  robot.robot_delay = std::chrono::milliseconds(options.delay);
  robot.games = options.games;
  robot.retries = true;
  return run_local_player(robot);
}

void add_velha_connection_options(Command& command, VelhaClientOptions& options) {
  command.text("[ADDRESS]", options.address, "The server's HOST:PORT; optional with --web");
  command.flag("--web", options.web, "Play in a page of the browser instead of the terminal");
}

}  // namespace

void add_velha(Command& program) {
  Command velha = program.subcommand("velha", "Play Jogo da Velha on a server of the XML protocol");
  velha.example("tabuleiro velha client localhost:9123");

  Command client = velha.subcommand("client", "Play one game yourself");
  add_velha_connection_options(client, client.runs(run_velha_client));
  client.example("tabuleiro velha client localhost:9123");

  Command robot = velha.subcommand("robot", "Let the robot play, game after game");
  VelhaRobotOptions& options = robot.runs(run_velha_robot);
  add_velha_connection_options(robot, options);
  robot.number("--level", options.level, {0, top_bot_level}, "Its defence; at 10 it never loses");
  robot.number("--games", options.games, {0, 1'000'000'000},
               "How many games to finish; 0 for no limit");
  robot.number("--delay", options.delay, {0, 60'000}, "Milliseconds to wait before each move");
  robot.example("tabuleiro velha robot localhost:9123 --level 5 --games 3");
}

}  // namespace tabuleiro::app
