#pragma once

#include "club/services/fair_list.hpp"
#include "club/tournaments/tournament.hpp"

namespace tabuleiro::club {

/// A table with no deadline, and the seat for which it has waited too long.
struct DesertedGame {
  std::string table;
  Seat deserter = 0;
};

/// The tournaments' part of a `Store`, whose rules apply.
///
/// A game's result is never copied here: `find` reads it from the game's table, so it cannot be
/// lost or counted twice. Only byes and the forfeits that no table decided are stored as verdicts.
class TournamentStore {
public:
  virtual ~TournamentStore() = default;

  /// Stores a tournament that has no entrants yet.
  virtual void insert(const Tournament& tournament) = 0;
  virtual std::optional<Tournament> find(const std::string& id) = 0;
  /// Stores what differs from `before`, which this transaction found. Throws if another writer has
  /// already stored one of the new rounds.
  virtual void update(const Tournament& before, const Tournament& after) = 0;

  /// The ids of running tournaments whose round is over or whose pause has run out, and of those
  /// with no host that are open or have a deserted game.
  virtual std::vector<std::string> due(Time now) = 0;
  /// The ids of open tournaments that have a host, and whose time to start has come.
  virtual std::vector<std::string> due_to_start(Time now) = 0;
  /// The round's games that have no deadline and have been still for `silence_without_host`.
  virtual std::vector<DesertedGame> deserted_games(const std::string& id, Time now) = 0;
  virtual int count_unfinished_hosted_by(UserId user) = 0;
  virtual bool has_class(const std::string& class_id) = 0;

  // Newest first.
  virtual std::vector<TournamentSummary> listed_unfinished(FairList list) = 0;
  virtual std::vector<TournamentSummary> listed_finished(FairList list) = 0;
  /// Those that the user hosts or has joined and those of their classes, unless cancelled.
  virtual std::vector<TournamentSummary> involving(UserId user, int most) = 0;
};

}  // namespace tabuleiro::club
