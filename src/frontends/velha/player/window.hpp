#pragma once

#include <map>
#include <optional>

#include "frontends/velha/player/local_game.hpp"
#include "frontends/velha/player/robot.hpp"

namespace tabuleiro::velha_player {

inline constexpr Code already_connected{"already_connected", Fault::conflict};

/// What the address in the window's fields belongs to.
enum class RemoteKind { server, registry };
BOOST_DESCRIBE_ENUM(RemoteKind, server, registry)

struct WindowSetup {
  LocalGamePlan plan;
  RemoteKind remote_kind = RemoteKind::server;
  /// Fills the fields at first.
  Remote remote;
  /// Plays instead of the person, unless null. It outlives the window.
  Robot* robot = nullptr;
  std::function<void(const Situation&)> on_result;
};

/// All that the local page shows and does, without HTTP. It dials only when told to connect.
class Window final : private Player, private LocalGameObserver {
public:
  Window(net::EventLoop& loop, WindowSetup setup) : loop_(loop), setup_(std::move(setup)) {}

  Result<> connect(const Remote& remote);
  void abort();
  /// `turn` is the number in the state that offered the move, so a repeated click is refused.
  Result<> play(int turn, int cell);
  Result<> set_level(int level);

  /// The shape given in docs/programmers/velha-xml.md.
  boost::json::value state() const;

  /// Calls `on_change` after each change, until what it returns is destroyed.
  std::shared_ptr<void> watch(std::function<void()> on_change);

private:
  enum class Link { idle, connecting, connected };
  BOOST_DESCRIBE_NESTED_ENUM(Link, idle, connecting, connected)

  void show(const Situation& situation, PlayCell play) override;
  void on_result(const Situation& last) override;
  void on_retry(const Refusal& failure) override;
  void on_end(const Result<>& outcome) override;
  /// Forgets a game that has no result.
  void leave_game(Link link, std::optional<Refusal> failure);
  void announce_change();

  net::EventLoop& loop_;
  WindowSetup setup_;
  Link link_ = Link::idle;
  std::optional<Situation> situation_;
  std::optional<int> last_cell_;
  std::optional<Refusal> failure_;
  std::map<Status, std::int64_t> results_;
  int turn_ = 0;
  /// Empty unless a person's move is wanted.
  PlayCell play_;
  std::vector<std::weak_ptr<std::function<void()>>> watchers_;
  std::unique_ptr<LocalGame> sitting_;
};

}  // namespace tabuleiro::velha_player
