#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/puzzle.hpp"
#include "table/record.hpp"

namespace tabuleiro::club {

/// A win that someone missed in a public game of the club. Its goal is always a win.
struct MinedPuzzle {
  Puzzle puzzle;
  /// The public id of its table, whose review gives the answer away.
  std::string table_id;
  /// When that game ended.
  Time played_at;

  bool operator==(const MinedPuzzle&) const = default;
};

/// A finished table that no node has taken yet.
struct UnminedTable {
  TableKey key = 0;
  std::string id;
  std::string game;
  int rules_version = 1;
  Time ended_at;
  /// See "Public games" in docs/players/explorer.md.
  bool is_public = false;
};

/// The part of a `Store` that keeps missed wins. No id is that of a built-in puzzle. A puzzle may
/// go at any time, to make room or because its game is no longer public.
class MiningStore {
public:
  virtual ~MiningStore() = default;

  /// Up to `most` puzzles of `game`, the latest played first.
  virtual std::vector<MinedPuzzle> newest(const std::string& game, int most) = 0;
  virtual std::optional<MinedPuzzle> find(const std::string& game, const std::string& id) = 0;

  /// Up to `most`, the latest made first.
  virtual std::vector<UnminedTable> unmined(int most) = 0;
  /// False if the table was taken already.
  virtual bool take(TableKey key) = 0;
  /// Who missed each win of `game` that was found after `since`: a player, or `nobody` for a guest.
  virtual std::vector<UserId> missers(const std::string& game, Time since) = 0;
  /// Does nothing if its position or its table has a puzzle already.
  virtual void add(const MinedPuzzle& mined, Seat misser, Time now) = 0;
  /// Erases all puzzles of `game` but the `most` latest played.
  virtual void keep_newest(const std::string& game, int most) = 0;
};

}  // namespace tabuleiro::club
