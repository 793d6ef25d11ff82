#pragma once

#include "club/archive/archive_store.hpp"
#include "club/services/store.hpp"
#include "club/study/analysts.hpp"
#include "game/symmetry.hpp"

// How a game becomes rows of the explorer. The numbers made here are stored, so they never change.

namespace tabuleiro::club {

/// How many of a game's first moves are counted.
inline constexpr int explored_depth = 30;

/// The number under which a position and all its images are counted. Among ten million positions,
/// the chance that any two share one is 3 in a million.
std::int64_t shape_key(const Shape& shape);

/// Finds a game that may be stored already. Different games may share one.
std::int64_t digest_of(std::string_view game, std::string_view actions);

GameResult result_for(const SeatSet& winners);

/// A game that is ready to be shelved.
struct MarkedGame {
  struct Move {
    MoveMark mark;
    Seat mover = 0;
  };

  ShelvedGame game;
  /// Up to `explored_depth`.
  std::vector<Move> moves;
};

/// Marks the games of one subject. Any thread may call it.
class GameMarker {
public:
  explicit GameMarker(const study::Subject& subject)
      : subject_(subject), symmetries_(*subject.analyst) {}

  /// `log` starts at the usual opening. With no `result`, the last position gives it.
  Reading<MarkedGame> mark(const std::vector<std::string>& log,
                           std::optional<GameResult> result) const;

private:
  study::Subject subject_;
  Symmetries symmetries_;
};

/// Stores the games with their counts, in a writer's transaction, and returns their keys.
std::vector<ShelvedKey> shelve(Store& store, std::string_view game, GameSource source,
                               std::span<const MarkedGame* const> games);

/// The words of `ShelvedGame::actions` or `NamedOpening::actions`.
Line line_of_actions(std::string_view actions);

}  // namespace tabuleiro::club
