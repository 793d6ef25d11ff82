#pragma once

#include "frontends/velha/peer/name.hpp"
#include "frontends/velha/peer/rpc_link.hpp"
#include "frontends/velha/player/player.hpp"
#include "net/timer.hpp"

namespace tabuleiro::velha_peer {

inline constexpr Code already_started{"already_started", Fault::conflict};
inline constexpr Code wrong_mark{"wrong_mark", Fault::illegal};

/// One game between paired peers. It keeps its own board and believes nothing that the opponent
/// says. Destroying it before the end tells the opponent that this peer has left.
class PeerGame {
public:
  struct Events {
    /// The result is known.
    std::function<void()> on_decided;
    /// After that, once the last message has left.
    std::function<void()> on_finished;
  };

  /// The opponent has `patience` for each move.
  PeerGame(net::EventLoop& loop, std::unique_ptr<RpcLink> opponent, Name name,
           velha_player::Player& player, std::chrono::milliseconds patience, Events events);
  ~PeerGame();

private:
  bool is_my_turn() const { return board_.mover() == (name_.mark == Mark::X ? 0 : 1); }

  void on_call(const Call& call);
  Result<velha::Cell> check_move(const Call& call) const;
  void play(velha::Cell cell);
  void advance();
  void claim_walk_over(const std::string& cause);
  void conclude(velha_player::Status status);
  velha_player::Situation situation(velha_player::Status status) const;

  std::unique_ptr<RpcLink> opponent_;
  Name name_;
  velha_player::Player& player_;
  std::chrono::milliseconds patience_;
  Events events_;
  net::Timer deadline_;
  /// X is seat 0.
  velha::Board board_;
  bool is_decided_ = false;
};

}  // namespace tabuleiro::velha_peer
