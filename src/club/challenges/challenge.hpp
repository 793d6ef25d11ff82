#pragma once

#include <chrono>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "table/record.hpp"

namespace tabuleiro::codes {
inline constexpr Code no_challenges{"no_challenges", Fault::forbidden};
inline constexpr Code too_many_challenges{"too_many_challenges", Fault::conflict};
inline constexpr Code challenge_over{"challenge_over", Fault::conflict};
inline constexpr Code too_many_blocks{"too_many_blocks", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// Who takes the first seat.
enum class Starter { random, challenger, challenged };
BOOST_DESCRIBE_ENUM(Starter, random, challenger, challenged)

/// The table that is proposed. The catalogue vouches for all its text.
struct ChallengeTerms {
  std::string game;
  Setup options;
  ClockRule clock;
  bool rated = false;
  bool listed = false;
  bool spectators = true;
  bool chat = true;
  Starter starter = Starter::random;
  OpeningKind opening = OpeningKind::usual;

  bool operator==(const ChallengeTerms&) const = default;
};
BOOST_DESCRIBE_STRUCT(ChallengeTerms, (),
                      (game, options, clock, rated, listed, spectators, chat, starter, opening))

/// `expired` is never stored: it is how a pending challenge reads once its time is up.
enum class ChallengeStatus { pending, accepted, declined, cancelled, expired };
BOOST_DESCRIBE_ENUM(ChallengeStatus, pending, accepted, declined, cancelled, expired)

struct Challenge {
  std::string id;
  /// Both under the nicknames that they have now.
  User from;
  User to;
  ChallengeTerms terms;
  ChallengeStatus status = ChallengeStatus::pending;
  /// When it will expire, or when it stopped being pending.
  Time ends_at;
  /// Empty unless it was accepted.
  std::string table;

  bool is_pending() const { return status == ChallengeStatus::pending; }

  bool operator==(const Challenge&) const = default;
};
BOOST_DESCRIBE_STRUCT(Challenge, (), (id, terms, status, ends_at, table))

/// One player's challenges, oldest first.
struct ChallengeLists {
  std::vector<Challenge> incoming;
  std::vector<Challenge> outgoing;
  /// The last few of theirs that were accepted or declined, or have expired.
  std::vector<Challenge> ended;

  bool operator==(const ChallengeLists&) const = default;
};

/// Whom a player takes challenges from.
struct ChallengeSettings {
  /// False for nobody.
  bool open = true;
  /// Nicknames, in order.
  std::vector<std::string> blocked;
};

namespace challenge_limits {

/// For a game whose clock would soon run out on a challenger who has left.
inline constexpr std::chrono::minutes short_life{10};
/// For a game with no clock, or with a day or more for each turn.
inline constexpr std::chrono::hours long_life{24};
/// How long a challenge is known after its end.
inline constexpr std::chrono::minutes memory{10};

inline constexpr int outgoing = 10;
inline constexpr int incoming = 20;
inline constexpr int ended_shown = 10;
/// Those that one person and their bots have sent to one player, are still known, and were not
/// accepted.
inline constexpr int unaccepted = 5;
inline constexpr int blocks = 500;

}  // namespace challenge_limits
}  // namespace tabuleiro::club
