#pragma once

#include <vector>

#include "club/services/services.hpp"

namespace tabuleiro::club {

/// Counts the club's finished public games for the explorer, a few at a time and after their ends,
/// so that no move waits for it. Any number of nodes may do this at once. Call it on the loop.
class ClubGames {
public:
  static constexpr std::chrono::seconds interval{10};
  static constexpr int tables_at_once = 32;

  explicit ClubGames(Services& services) : services_(services) {}

  /// A server calls this several times a second.
  void sweep();
  /// Calls `then` after a round that begins after now, whether or not that could store anything.
  void after_next_round(std::function<void()> then);

private:
  struct Finished;

  void start_round();
  void store(std::vector<Finished> tables, const std::function<void()>& then);

  Services& services_;
  Time next_sweep_ = services_.loop.now() + interval;
  bool is_in_round_ = false;
  std::vector<std::function<void()>> waiting_;
};

}  // namespace tabuleiro::club
