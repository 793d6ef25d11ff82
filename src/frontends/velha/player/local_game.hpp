#pragma once

#include <chrono>

#include "frontends/velha/player/session.hpp"
#include "net/timer.hpp"

namespace tabuleiro::velha_player {

inline constexpr std::chrono::milliseconds pause_before_retry{500};

struct LocalGamePlan {
  StartSession start_session;
  /// How many games to finish; 0 for no limit.
  int games = 1;
  /// Whether to dial again when a session ends without a result.
  bool retries = false;
  std::chrono::milliseconds pause_between_games{0};
};

/// Follows a sitting. Only `on_end` may destroy it.
class LocalGameObserver {
public:
  virtual ~LocalGameObserver() = default;

  virtual void on_result(const Situation& last) = 0;
  virtual void on_retry(const Refusal& failure) = 0;
  virtual void on_end(const Result<>& outcome) = 0;
};

/// One player's games at one address, a session after another. Destroying it abandons the game.
///
/// It stands between session and player, and passes on one free cell for each request, so neither a
/// repeated nor a late answer reaches the protocol.
class LocalGame final : private Player {
public:
  LocalGame(net::EventLoop& loop, LocalGamePlan plan, Remote remote, Player& player,
            LocalGameObserver& observer);

private:
  void show(const Situation& situation, PlayCell play) override;
  void dial();
  void after_session(const Result<>& outcome);

  net::EventLoop& loop_;
  LocalGamePlan plan_;
  Remote remote_;
  Player& player_;
  LocalGameObserver& observer_;
  net::Timer next_step_;
  Situation situation_;
  /// Null unless a request awaits its answer.
  std::shared_ptr<PlayCell> request_;
  std::int64_t finished_games_ = 0;
  std::unique_ptr<Session> session_;
};

}  // namespace tabuleiro::velha_player
