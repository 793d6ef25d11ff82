#pragma once

#include <map>

#include "club/archive/shelving.hpp"

namespace tabuleiro::club {

struct ExploredMove {
  std::string action;
  /// The other actions that are this move, because the position is symmetric.
  std::vector<std::string> same;
  MoveCounts counts;
};

/// A game that went through the explored position.
struct ExampleGame {
  /// By seat. Those of the archive have only names.
  std::vector<Occupant> players;
  std::string event;
  std::string date;
  GameResult result = GameResult::unknown;
  /// Turned so that it passes through the position as the asker has it, wherever a game from the
  /// usual opening can.
  std::vector<std::string> log;
  /// How many of those actions lead to the position.
  std::size_t at = 0;
};

struct Exploration {
  GameSource source = GameSource::archive;
  /// How many games of this kind the source has in all.
  std::int64_t source_games = 0;
  /// The last named position along the line; empty for none.
  std::string_view opening;
  /// The most played first.
  std::vector<ExploredMove> moves;
  /// The latest to be added.
  std::vector<ExampleGame> examples;
};

/// Tells what was played in the positions of one game. Any thread may call it.
class Explorer {
public:
  explicit Explorer(const study::Subject& subject);

  /// Of the last of `positions`, which are those of a line. With no `source` it takes the archive,
  /// unless that has no games of this kind.
  Exploration explore(Store& store, const std::vector<Position>& positions,
                      std::optional<GameSource> source) const;

private:
  std::string_view opening_along(const std::vector<Position>& positions) const;
  /// Without its players.
  ExampleGame example(const ShelvedGame& game, const GridView& asked) const;
  /// The game of these positions in another orientation, which must leave the first as it is.
  std::vector<std::string> turned_log(const std::vector<Position>& positions,
                                      Orientation way) const;

  study::Subject subject_;
  Symmetries symmetries_;
  /// By `shape_key`.
  std::map<std::int64_t, std::string_view> opening_names_;
};

}  // namespace tabuleiro::club
