#pragma once

#include <array>
#include <string>
#include <vector>

#include <boost/describe/enum.hpp>

// The part of a tournament that pairing and standings read. The enumerators' names are stored and
// sent as they are spelt here.

namespace tabuleiro::club {

enum class TournamentFormat { round_robin, swiss };
BOOST_DESCRIBE_ENUM(TournamentFormat, round_robin, swiss)

/// How a Swiss counts unplayed rounds in its tie-breaks. A tournament keeps the rule that it was
/// created under, so a new rule is a new enumerator.
enum class TieBreakRule {
  /// A forfeit counts as a game, and any other unplayed round as nothing.
  opponents_only,
  /// Article 16 of FIDE's Play-Off and Tie-Break Regulations (C.07) of 1 March 2026.
  fide_2026,
};
BOOST_DESCRIBE_ENUM(TieBreakRule, opponents_only, fide_2026)

/// Entrants count from 0, in order of joining.
using EntrantNumber = int;

/// The opponent of an entrant who has a bye.
inline constexpr EntrantNumber no_entrant = -1;

/// What a pairing gave one of its entrants. A forfeit is a game that was never played. One that an
/// admin `stopped` gives nothing to either.
enum class Verdict { pending, win, draw, loss, forfeit_win, forfeit_loss, bye, stopped };
BOOST_DESCRIBE_ENUM(Verdict, pending, win, draw, loss, forfeit_win, forfeit_loss, bye, stopped)

struct Pairing {
  /// By seat. In a bye the second is `no_entrant`.
  std::array<EntrantNumber, 2> entrants{};
  std::array<Verdict, 2> verdicts{};
  /// Empty for a bye, and for a forfeit by someone who had left before the round.
  std::string table;

  static Pairing bye(EntrantNumber entrant) {
    return {{entrant, no_entrant}, {Verdict::bye, Verdict::bye}};
  }

  bool includes(EntrantNumber entrant) const {
    return entrants[0] == entrant || entrants[1] == entrant;
  }
  bool is_bye() const { return entrants[1] == no_entrant; }
  bool is_pending() const { return verdicts[0] == Verdict::pending; }
  bool is_forfeit() const {
    return verdicts[0] == Verdict::forfeit_win || verdicts[0] == Verdict::forfeit_loss;
  }

  /// Decides the game against one of its entrants.
  void forfeit_by(EntrantNumber loser) {
    verdicts.fill(Verdict::forfeit_win);
    verdicts[entrants[0] == loser ? 0 : 1] = Verdict::forfeit_loss;
  }

  bool operator==(const Pairing&) const = default;
};

/// From the top board down, with any bye last.
using Round = std::vector<Pairing>;

/// One way to pair the rounds that a Swiss has left with no repeat and no second bye. A pair with
/// `no_entrant` is a bye.
using SpareRounds = std::vector<std::vector<std::array<EntrantNumber, 2>>>;

}  // namespace tabuleiro::club
