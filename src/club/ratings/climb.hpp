#pragma once

#include <map>
#include <optional>
#include <string>

#include "club/ratings/result_store.hpp"
#include "club/services/services.hpp"
#include "game/ruleset.hpp"
#include "table/record.hpp"

// How far up the built-in bots a person has climbed under each game's rules.

namespace tabuleiro::club {

struct Rung {
  /// The highest level beaten without help.
  std::optional<int> beaten;
  /// The level to try now. Nothing at the top.
  std::optional<int> next;

  bool operator==(const Rung&) const = default;
};

/// By the ruleset's id, for every ruleset.
using Climb = std::map<std::string, Rung, std::less<>>;

Climb climb_of(Store& store, const Catalogue& catalogue, UserId user);

/// Counts the finished game at `key` for `winner`, if they alone won it, on the board, against
/// nobody but built-in bots, and with no hint or takeback. Against
/// several bots, they have beaten the weakest.
void count_win_over_bots(Store& store, TableKey key, const Ruleset& rules, UserId winner,
                         const Conclusion& conclusion);

/// Passes a hint for the table on to `reply` once the store knows that the game had help.
template <class Hint>
Reply<Hint> noting_hint(Services& services, const std::string& table_id, const Reply<Hint>& reply) {
  return [&services, table_id, reply](const Result<Hint>& hint) {
    if (!hint) {
      reply(hint);
      return;
    }
    services.writer.run<Hint>(
        Locks(),
        [table_id, hint](Store& store) {
          store.results().note_hint(table_id);
          return hint;
        },
        reply);
  };
}

/// Leaves `player` with the higher level of the two in each ruleset.
void pass_climb(Store& store, UserId guest, UserId player);

}  // namespace tabuleiro::club
