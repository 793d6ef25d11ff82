#pragma once

#include <chrono>
#include <map>
#include <set>

#include "club/services/services.hpp"

namespace tabuleiro::club {

/// Searches the club's finished public games for missed wins, one game at a time, on a thread that
/// yields to moves. Any number of nodes may do this at once: each game is taken by one, once.
class Miner {
public:
  /// How often it looks for games while there are none.
  static constexpr std::chrono::seconds idle_rest{30};
  /// After a search it rests so many times as long as that took, within these bounds.
  static constexpr int rest_for_work = 100;
  static constexpr std::chrono::seconds shortest_rest{5};
  static constexpr std::chrono::seconds longest_rest{600};
  /// A game that ended longer ago is passed over.
  static constexpr std::chrono::days oldest_game{7};

  /// So that nobody's games crowd out the others'. Anyone can be many guests, so here and below all
  /// guests count as one person.
  static constexpr int most_searches_a_day_for_a_person = 50;

  // Puzzles of each kind of game.
  static constexpr int most_a_day_from_a_person = 3;
  static constexpr int most_a_day = 20;
  static constexpr int most_kept = 500;

  explicit Miner(Services& services) : services_(services) {}

  /// Starts on the next game, if it has rested. A server calls this several times a second.
  void sweep();
  bool is_busy() const { return is_busy_; }

private:
  struct Prospect;
  struct Survey;

  static constexpr QueueLimits queue{"games to search", 1, 1, 1};

  static Survey survey(Store& store, const Catalogue& catalogue, Time now,
                       const std::set<UserId>& spent);
  void take(const Survey& surveyed);
  void search(const Prospect& prospect);
  void rest(Millis duration);

  Services& services_;
  Time next_sweep_;
  bool is_busy_ = false;
  /// How many games of each person have been searched today, and who has had all theirs.
  std::map<UserId, int> searches_;
  std::set<UserId> spent_;
  Time day_ends_;
  WorkerPool searcher_{services_.loop, queue, 1};
};

}  // namespace tabuleiro::club
