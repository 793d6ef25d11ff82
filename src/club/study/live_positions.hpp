#pragma once

#include <map>

#include "club/services/store.hpp"
#include "club/study/analysts.hpp"
#include "club/study/fair_play_store.hpp"
#include "club/study/score_cache.hpp"

namespace tabuleiro::club::study {

/// How a position stands to the rated and tournament games that are being played.
enum class Nearness {
  far,
  /// One of its moves leads to a live position, so its scores would give that position's worth.
  a_move_before,
  /// A game stands there, or could after its next move.
  live,
};

/// Where the guarded games stand, once they are past their openings. Two positions are the same
/// if they differ only by the order of moves, a symmetry of the board or an exchange of colours.
class LivePositions {
public:
  /// Such a game counts as abandoned. It is over twice the longest turn that a clock allows.
  static constexpr std::chrono::days longest_wait_without_clock{30};

  /// `catalogue` must outlive this.
  explicit LivePositions(const Catalogue& catalogue) : subjects_(subjects_of(catalogue)) {}

  /// Reads and replays only the games that have changed since the last call.
  void catch_up(Store& store, Time now);

  /// Of the last position of `line`. An illegal line is far.
  Nearness nearness(const Subject& subject, const Line& line) const;

private:
  struct FollowedGame {
    Subject subject;
    int entries_read = 0;
    Line line;
    /// Who played each action of `line` after its random opening.
    std::vector<Seat> movers;
    /// What it adds to `counts_`.
    std::vector<PositionKey> positions;

    void follow(const Entry& entry);
  };

  /// Makes `games_` hold those of `running` whose game has an engine, and returns how much has
  /// been read of each that is behind.
  std::map<TableKey, int> match_with(const std::vector<GuardedGame>& running);
  void add_positions(FollowedGame& followed);
  void remove_positions(FollowedGame& followed);

  std::vector<Subject> subjects_;
  std::map<TableKey, FollowedGame> games_;
  /// How often each live position occurs among `games_`.
  std::map<PositionKey, int> counts_;
};

}  // namespace tabuleiro::club::study
