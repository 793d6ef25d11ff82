#pragma once

#include "runtime/attempt_limit.hpp"

// How much one user and one address may ask of the site. An address's share fits a class of 200
// and its bots. docs/clubs/limits.md lists the routes that each applies to.

namespace tabuleiro::web {

struct Allowance {
  /// What is counted, in the plural, for a refusal to name.
  std::string_view what;
  std::chrono::seconds window;
  int for_an_address = 0;
  /// Left out where only addresses are counted, which is done before asking who is calling.
  int for_a_user = 0;
  Code code = codes::too_many_requests;

  bool counts_users() const { return for_a_user > 0; }

  Rate rate(int most, std::string_view whose) const {
    return {most, std::string(what).append(" ").append(whose), window, code};
  }
};

namespace allowances {

inline constexpr std::chrono::minutes minute{1};
inline constexpr std::chrono::minutes quarter = Rate::usual_window;

inline constexpr Allowance requests{"requests and messages", std::chrono::seconds(10), 100'000,
                                    20'000};
inline constexpr Allowance guests{"new guests", quarter, 5000};
inline constexpr Allowance logins{"sign-ups and logins", quarter, 10'000};
inline constexpr Allowance cards{"codes of login cards", quarter, 3000, 0,
                                 codes::too_many_attempts};
inline constexpr Allowance bot_accounts{"changes to bot accounts", quarter, 5000, 100};
inline constexpr Allowance tables{"new tables, seeks and rematches", minute, 10'000, 1000};
inline constexpr Allowance challenges{"challenges, answers and blocks", minute, 6000, 120};
inline constexpr Allowance tournaments{"new tournaments", quarter, 1000, 60};
inline constexpr Allowance tournament_commands{"commands to tournaments", minute, 6000, 300};
inline constexpr Allowance listings{"looks at tournaments and invites", minute, 60'000, 6000};
inline constexpr Allowance ladder_looks{"looks at the ladder", minute, 6000};
inline constexpr Allowance ladder_entries{"entries to the ladder", minute, 6000, 60};
inline constexpr Allowance players{"looks at players", minute, 20'000};
inline constexpr Allowance preferences{"looks at preferences and choices", minute, 20'000, 300};
inline constexpr Allowance analysis{"requests for analysis", minute, 60'000, 3000};
inline constexpr Allowance puzzle_looks{"looks at puzzles", minute, 20'000, 600};
inline constexpr Allowance puzzle_moves{"moves and solutions of puzzles", minute, 6000, 120};
inline constexpr Allowance daily_looks{"looks at daily challenges", minute, 20'000, 600};
inline constexpr Allowance daily_tries{"moves and battles of daily challenges", minute, 20'000,
                                       240};
inline constexpr Allowance replays{"replay steps and downloads", minute, 60'000, 3000};
inline constexpr Allowance lessons{"looks and tries at lessons", minute, 20'000, 1200};
inline constexpr Allowance reports{"reports", quarter, 400, 30};
inline constexpr Allowance game_files{"files of games to read", minute, 600, 60};
inline constexpr Allowance own_records{"pages of one's own records", minute, 3000, 300};
inline constexpr Allowance uploads{"uploads", quarter, 1000, 60, codes::too_many_attempts};

// WebSockets, and requests that await their replies.
inline constexpr int open_for_an_address = 10'000;
inline constexpr int open_for_a_user = 1000;

}  // namespace allowances
}  // namespace tabuleiro::web
