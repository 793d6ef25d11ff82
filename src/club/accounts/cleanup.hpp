#pragma once

#include "club/tables/tables.hpp"

namespace tabuleiro::club {

/// Clears away guests who never did anything, and cancels tables that never filled. It removes no
/// table. Any number of nodes may do this at once.
class Cleanup {
public:
  static constexpr std::chrono::days patience{30};
  static constexpr std::chrono::hours interval{1};

  Cleanup(Services& services, Tables& tables) : services_(services), tables_(tables) {}

  /// Does a small part of the work that is due. A server calls this several times a second.
  void sweep();
  bool is_busy() const { return awaiting_store_; }

private:
  struct Findings;

  void clear(const Findings& found);

  Services& services_;
  Tables& tables_;
  Time next_sweep_;
  /// Whoever was found to have done something need never be looked at again.
  UserId last_user_ = nobody;
  TableKey last_table_ = 0;
  bool awaiting_store_ = false;
};

}  // namespace tabuleiro::club
