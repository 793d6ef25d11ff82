#pragma once

#include <vector>

#include <boost/json/value.hpp>

#include "game/match.hpp"
#include "support/game_checker_findings.hpp"

// The part of the game checker that needs none of a game's types.

namespace tabuleiro {

/// All that can be learnt of a position through a `Match`.
struct Appearance {
  SeatSet to_act;
  /// By seat.
  std::vector<std::vector<std::string>> legal;
  /// In the order of `viewers_of`.
  std::vector<boost::json::value> views;
  std::optional<Outcome> outcome;

  bool operator==(const Appearance&) const = default;
};

/// A whole game as the rules played it.
struct Playthrough {
  struct Entry {
    Seat seat = 0;
    std::string action;
  };

  Setup setup;
  Seed seed{};
  std::vector<Entry> log;
  /// Before each entry, and at the end.
  std::vector<Appearance> appearances;
};

/// A spectator, each seat, and with more than two seats each screen shared by all but one.
std::vector<Viewer> viewers_of(const GameInfo& info);

/// The default setup, and then each other option value with the remaining options at their default.
std::vector<Setup> setups_of(const GameInfo& info);

Seed draw_seed(Chance& chance);

/// Texts that are hardly actions of any game, and near misses of `action`.
std::vector<std::string> junk_around(const std::string& action, Chance& chance);

/// Replays `playthrough` through `kind`, attempting bad play before each entry and after the last.
void check_match(const GameKind& kind, const Playthrough& playthrough, Chance& chance,
                 Inspection& inspection);

/// Starts a match at some point of `playthrough`, and plays the rest on a copy and then on itself.
void check_copy(const GameKind& kind, const Playthrough& playthrough, Chance& chance,
                Inspection& inspection);

/// Asks each level up to `top_level` for a plan at some point of `playthrough`, and plays it.
void check_bots(const GameKind& kind, const Playthrough& playthrough, int top_level, Chance& chance,
                Inspection& inspection);

}  // namespace tabuleiro
