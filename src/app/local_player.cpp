#include "app/local_player.hpp"

#include <iostream>

#include <fmt/format.h>

#include "app/open_browser.hpp"
#include "app/print.hpp"
#include "app/web_assets.hpp"
#include "frontends/velha/player/terminal_player.hpp"
#include "frontends/velha/player/window_routes.hpp"
#include "net/http/server.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::app {
namespace {

using velha_player::Remote;
using velha_player::Robot;
using velha_player::Situation;

void print_final_status(const Situation& last) {
  std::cout << last.name << (last.name.empty() ? "" : " ") << name_of(last.status) << std::endl;
}

Result<Remote> remote_of(const LocalPlayer& player) {
  const std::string address = player.address.empty() ? "127.0.0.1" : player.address;
  const bool has_port = address.find(':') != std::string::npos && !address.ends_with(']');
  return net::parse_host_port(has_port ? address
                                       : fmt::format("{}:{}", address, player.default_port));
}

velha_player::LocalGamePlan plan_of(const LocalPlayer& player) {
  return {.start_session = player.start_session,
          .games = player.games,
          .retries = player.retries,
          .pause_between_games = player.robot_delay};
}

/// Says each name that the protocol gives the robot, which would otherwise wait in silence.
class AnnouncedRobot final : public velha_player::Player {
public:
  explicit AnnouncedRobot(Robot& robot) : robot_(robot) {}

  void show(const Situation& situation, velha_player::PlayCell play) override {
    if (std::exchange(name_, situation.name) != situation.name) {
      print_line(stderr, "It is registered as {}.", name_);
    }
    robot_.show(situation, std::move(play));
  }

private:
  Robot& robot_;
  std::string name_;
};

/// A sitting that has the program to itself, and reports on its standard streams.
class ForegroundSitting final : private velha_player::LocalGameObserver {
public:
  explicit ForegroundSitting(net::EventLoop& loop) : loop_(loop) {}

  /// Returns once the games are over or `leave` is called.
  Result<> run(const LocalPlayer& options, const Remote& remote, velha_player::Player& player) {
    loop_.on_interrupt([this] { leave({}); });
    const velha_player::LocalGame sitting(loop_, plan_of(options), remote, player, *this);
    loop_.run();
    return outcome_;
  }

  void leave(const Result<>& outcome) {
    was_left_ = true;
    on_end(outcome);
  }

  bool was_left() const { return was_left_; }

private:
  void on_result(const Situation& last) override {
    last_failure_.clear();
    print_final_status(last);
  }

  void on_retry(const Refusal& failure) override {
    if (std::exchange(last_failure_, failure.message) != failure.message) {
      print_line(stderr, "tabuleiro: {}; trying again until Ctrl-C", failure.message);
    }
  }

  void on_end(const Result<>& outcome) override {
    outcome_ = outcome;
    loop_.stop();
  }

  net::EventLoop& loop_;
  Result<> outcome_;
  std::string last_failure_;
  bool was_left_ = false;
};

Result<> play_at_terminal(net::EventLoop& loop, const LocalPlayer& options, const Remote& remote) {
  const velha_player::Wording& wording = velha_player::wording_for_user();
  ForegroundSitting sitting(loop);
  velha_player::TerminalPlayer person(loop,
                                      {.input = STDIN_FILENO,
                                       .output = std::cout,
                                       .wording = wording,
                                       .is_keyboard = isatty(STDIN_FILENO) != 0,
                                       .has_colour = wants_colour()},
                                      [&](const Result<>& outcome) { sitting.leave(outcome); });
  print_line(stderr, "{} {}...", wording.connecting, net::to_string(remote));
  const Result<> outcome = sitting.run(options, remote, person);
  if (outcome && sitting.was_left()) {
    fmt::print(stderr, "\n{}\n", wording.left);
  }
  return outcome.map_error([&](const Refusal& failure) { return wording.reword(failure); });
}

Result<> play_in_window(net::EventLoop& loop, const LocalPlayer& options, const Remote& remote,
                        Robot* robot) {
  const auto listener = net::Listener::open(loop, {.host = "127.0.0.1", .port = 0});
  if (!listener) {
    return refuse(listener.error());
  }
  velha_player::Window window(loop, {.plan = plan_of(options),
                                     .remote_kind = options.remote_kind,
                                     .remote = remote,
                                     .robot = robot,
                                     .on_result = print_final_status});
  const std::string token = random_token();
  const net::HostPort address{"127.0.0.1", listener->endpoint().port()};
  http::Router site = make_window_site(window, token, web_assets());
  const std::string entrance = velha_player::add_own_entrance(site, address, token);
  const http::Server server(*listener, site);
  loop.on_interrupt([&] { loop.stop(); });

  const std::string origin = "http://" + net::to_string(address);
  std::cout << "The window is at " << origin << velha_player::window_path(token) << std::endl;
  print_line(stderr, "Only this computer can open it. Press Ctrl-C to stop.");
  open_in_browser(origin + entrance);
  loop.run();
  return {};
}

}  // namespace

Result<> run_local_player(const LocalPlayer& player) {
  if (player.address.empty() && !player.web) {
    return refuse(codes::bad_request,
                  fmt::format("give the {}'s address, such as 127.0.0.1:{}, or use --web",
                              name_of(player.remote_kind), player.default_port));
  }
  const auto remote = remote_of(player);
  if (!remote) {
    return refuse(remote.error());
  }

  net::EventLoop loop;
  std::optional<Robot> robot;
  if (player.robot_level) {
    robot.emplace(loop, *player.robot_level, player.robot_delay, Chance(random_seed()));
  }
  if (player.web) {
    return play_in_window(loop, player, *remote, robot ? &*robot : nullptr);
  }
  if (!robot) {
    return play_at_terminal(loop, player, *remote);
  }
  print_line(stderr, "The robot plays at {} with level {}.", net::to_string(*remote),
             robot->level());
  AnnouncedRobot announced(*robot);
  return ForegroundSitting(loop).run(player, *remote, announced);
}

}  // namespace tabuleiro::app
