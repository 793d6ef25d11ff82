#pragma once

#include <array>
#include <span>
#include <stop_token>

#include "game/lesson.hpp"

namespace tabuleiro::inline game {

/// One day's challenge. It is stored, so that every node and every release sets the same one.
struct DailyDeal {
  /// In the game's own words. Like the seed and the proof, it is sent to nobody.
  std::string setting;
  Seed seed{};
  /// The best score that the game's search found, and the actions that make it.
  int par = 0;
  std::vector<std::string> proof;
};

/// How far a try has come.
struct DailyTry {
  /// The player's last action and the answers to it; the start, if there is no action.
  std::vector<StepFrame> frames;
  bool is_over = false;
  /// Nothing until it is over, and for one that failed.
  std::optional<int> score;
};

/// The scores that earn a second and a third star. Any score earns the first.
using StarMarks = std::array<int, 2>;

struct DailyTerms {
  /// A deal is played under the rules version that it was dealt with.
  const GameInfo& game;
  Setup setup;
  bool lowest_wins = false;
};

/// A game's daily challenge, in which the player has seat 0. Its members are pure functions.
class DailyRules {
public:
  virtual ~DailyRules() = default;

  virtual DailyTerms terms() const = 0;
  /// May search for about a second. What it gives after `stop` is requested is thrown away.
  virtual DailyDeal deal(const Seed& seed, const std::stop_token& stop) const = 0;
  /// Neither is better than the par.
  virtual StarMarks marks(const DailyDeal& deal) const = 0;
  /// Plays all the player's `actions` from the start, and refuses a bad one. Under one rules
  /// version, every release must answer the same actions alike.
  virtual Result<DailyTry> play(const DailyDeal& deal,
                                std::span<const std::string> actions) const = 0;
};

}  // namespace tabuleiro::inline game
