#pragma once

#include <boost/describe/class.hpp>

#include "club/tournaments/round.hpp"
#include "table/record.hpp"
#include "table/settings.hpp"

// What is stored of a tournament. The enumerators' names are stored and sent as they are spelt
// here.

namespace tabuleiro::club {

enum class TournamentStatus { open, running, finished, cancelled };
BOOST_DESCRIBE_ENUM(TournamentStatus, open, running, finished, cancelled)

/// Only the active are paired. The `absent` missed two games running.
enum class EntrantStatus { active, withdrawn, absent, removed };
BOOST_DESCRIBE_ENUM(EntrantStatus, active, withdrawn, absent, removed)

struct Entrant {
  Occupant who;
  EntrantStatus status = EntrantStatus::active;

  bool is_active() const { return status == EntrantStatus::active; }

  bool operator==(const Entrant&) const = default;
};
BOOST_DESCRIBE_STRUCT(Entrant, (), (who, status))

/// What the host chooses.
struct TournamentTerms {
  std::string name;
  std::string game;
  Setup options;
  ClockRule clock;
  TournamentFormat format = TournamentFormat::swiss;
  /// In a Swiss; 0 leaves it to the number of entrants.
  int rounds = 0;
  /// In a round robin, how often each two meet.
  int cycles = 1;
  /// The time that each entrant has for a game's first turn.
  std::chrono::seconds no_show{120};
  /// From the end of a round to the start of the next.
  std::chrono::seconds pause{10};
  /// Whether the lobby shows it and its games.
  bool listed = true;
  /// Whether its games are rated. Then it takes no guest and no built-in bot.
  bool rated = false;
  /// Whether joining needs the key in the host's link.
  bool invite_only = false;
  /// Whether its tables have a chat.
  bool chat = true;
  /// The class whose members alone may join, or empty. It stays when the class is deleted.
  std::string class_id;
  /// When it is to start by itself.
  std::optional<Time> starts_at;
  /// If random, each round has one opening for all its games.
  OpeningKind opening = OpeningKind::usual;

  bool operator==(const TournamentTerms&) const = default;
};
BOOST_DESCRIBE_STRUCT(TournamentTerms, (),
                      (name, game, options, clock, format, rounds, cycles, no_show, pause, listed,
                       rated, invite_only, chat, class_id, starts_at, opening))

struct Tournament {
  /// Public and unguessable.
  std::string id;
  TournamentTerms terms;
  UserId host = nobody;
  Time created;
  TournamentStatus status = TournamentStatus::open;
  /// 0 until it starts.
  int planned_rounds = 0;
  /// Set during the pause between two rounds, and while it waits for its `starts_at`.
  std::optional<Time> next_round_at;
  /// By number. Nobody is ever erased from this list.
  std::vector<Entrant> entrants;
  /// Those paired so far.
  std::vector<Round> rounds;
  SpareRounds spare_rounds;
  TieBreakRule tie_break_rule = TieBreakRule::fide_2026;
  /// Never sent to anyone. With the count of renewals, it gives the invite's key.
  std::string invite_secret;
  int invite_renewals = 0;
  /// Those of its class as they are now, which is read with it and never written.
  std::vector<UserId> class_members;

  /// Nothing for a user who never joined.
  std::optional<EntrantNumber> number_of(UserId user) const;
  std::vector<EntrantNumber> active_entrants() const;
  /// The entrant's game in progress; null for none.
  const Pairing* game_of(EntrantNumber entrant) const;

  bool operator==(const Tournament&) const = default;
};
BOOST_DESCRIBE_STRUCT(Tournament, (),
                      (id, terms, host, created, status, planned_rounds, next_round_at,
                       spare_rounds, tie_break_rule, invite_secret, invite_renewals))

/// What a list shows of a tournament.
struct TournamentSummary {
  std::string id;
  TournamentTerms terms;
  TournamentStatus status = TournamentStatus::open;
  int planned_rounds = 0;
  int paired_rounds = 0;
  int active_entrants = 0;

  bool operator==(const TournamentSummary&) const = default;
};
BOOST_DESCRIBE_STRUCT(TournamentSummary, (), (id, terms, status, planned_rounds, paired_rounds))

TournamentSummary summary_of(const Tournament& tournament);

}  // namespace tabuleiro::club
