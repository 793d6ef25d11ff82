#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace tabuleiro::othello {

/// How well the engine plays. With neither a level nor a depth, the other program may set a depth.
struct Strength {
  static constexpr int default_depth = 12;
  static constexpr int greatest_depth = 60;

  /// Moves as the club's bot of this level does, whatever the clock says.
  std::optional<int> level;
  std::optional<int> depth;
  /// Of the bot's own generator.
  std::uint64_t seed = 0;
  std::size_t table_bytes = std::size_t{64} << 20;
  /// How long a search of NBoard's may go on once the input has ended, as a script's does. Bounded,
  /// so that an engine does not outlive the program that loaded it.
  std::chrono::seconds overtime{5};
};

}  // namespace tabuleiro::othello
