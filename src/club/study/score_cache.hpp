#pragma once

#include <compare>
#include <deque>
#include <map>

#include "game/analyst.hpp"

namespace tabuleiro::club::study {

/// What a position's scores depend on, whichever line led to it.
struct PositionKey {
  std::string_view game;
  std::array<CellSet, 2> pieces{};
  Seat mover = 0;

  std::strong_ordering operator<=>(const PositionKey&) const = default;
};

/// The deepest scores found for each position. Past its capacity it forgets the oldest.
class ScoreCache {
public:
  explicit ScoreCache(std::size_t capacity) : capacity_(capacity) {}

  /// Scores that are exact, or that took at least the effort of `level`.
  std::optional<Scores> find(const PositionKey& key, int level) const;
  void keep(const PositionKey& key, int level, const Scores& scores);

private:
  struct Entry {
    int level = 0;
    Scores scores;
  };

  std::size_t capacity_;
  std::map<PositionKey, Entry> entries_;
  /// The keys of `entries_`, oldest first.
  std::deque<PositionKey> arrivals_;
};

}  // namespace tabuleiro::club::study
