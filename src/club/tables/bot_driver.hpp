#pragma once

#include <array>
#include <cstdint>

#include "club/tables/context.hpp"

namespace tabuleiro::club {

class LiveTable;

/// Makes the built-in bots of one table think, and submits their plans to it.
///
/// The node that brought a bot's turn about thinks for it, and holds a lease in the store
/// meanwhile. Plans are the same on every node and stale ones change nothing, so the lease only
/// saves work: no game depends on it.
class BotDriver {
public:
  /// How long other nodes leave a bot's turn to a node that says that it is thinking.
  static constexpr std::chrono::seconds lease{3};

  BotDriver(TablesContext& context, LiveTable& live) : context_(context), live_(live) {}

  /// Starts each bot that is to act, unless some node thinks for it or the shares have no room.
  void start(const Table& table);
  /// Leaves to other nodes the bots that are to act and are idle here, but for `ours`.
  void leave_to_peers(const Table& table, SeatSet ours = {});
  /// Takes back the bots that were left to other nodes, if their lease has run out.
  void take_over(const Table& table);
  void renew_lease(const Table& table);

  bool is_thinking() const { return !seats_in(State::thinking).empty(); }
  /// Whether the bots to act are other than those left to other nodes.
  bool has_work(const Table& table) const {
    return table.bots_to_act() != seats_in(State::left_to_peers);
  }

private:
  enum class State : std::uint8_t {
    idle,
    /// Until its plan has been played or refused.
    thinking,
    left_to_peers,
  };
  using Plan = std::vector<std::string>;

  SeatSet seats_in(State state) const;
  void think(const Table& table, Seat seat, const Requester& requester);
  void play(Seat seat, int number, const Result<Plan>& plan);
  /// Tries for the lease, if the table is due no later than `margin` from now.
  void ask_for_lease(const Table& table, Millis margin, Reply<bool> reply);

  TablesContext& context_;
  LiveTable& live_;
  /// By seat.
  std::array<State, max_seats> states_{};
};

}  // namespace tabuleiro::club
