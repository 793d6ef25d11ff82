#pragma once

#include "club/lobby/lobby.hpp"

namespace tabuleiro::club {

/// Quick pairing. A seek is a stored row, and it is matched in the transaction that makes the
/// table, so however requests cross, and on whichever node, two seeks make one table.
class Seeks {
public:
  /// A seek that is not renewed for this long is no longer paired: its owner has walked away.
  static constexpr std::chrono::seconds lifetime{5};
  static constexpr std::chrono::seconds longest_wait{2};
  /// The time that each of the two has for a first turn.
  static constexpr std::chrono::seconds no_show{60};

  Seeks(Services& services, Tables& tables, Lobby& lobby);
  ~Seeks();

  /// Replaces the user's earlier seek, and pairs the new one at once if someone is waiting.
  void open(const User& user, SeekTerms terms, const Reply<Seek>& reply);
  /// Renews the seek, even an expired one, and replies once it is paired or after `longest_wait`.
  void wait(const std::string& id, UserId user, const Reply<Seek>& reply);
  /// Replies with the seek as it was: if that has a table, the cancellation came too late.
  void cancel(const std::string& id, UserId user, const Reply<Seek>& reply);

  void sweep();

private:
  /// Tells every node that the seek may have changed.
  void mark_stale(const std::string& id);
  /// Stores the seek that `obtain` returns, paired if it can be.
  void place(Locks locks, std::function<Result<Seek>(Store&)> obtain, const Reply<Seek>& reply);

  Services& services_;
  Tables& tables_;
  Lobby& lobby_;
  LiveQuery<std::string, Seek> seeks_;
};

}  // namespace tabuleiro::club
