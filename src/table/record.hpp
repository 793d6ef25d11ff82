#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "base/result.hpp"
#include "base/time.hpp"
#include "base/user.hpp"
#include "game/game.hpp"
#include "table/settings.hpp"

// What is stored of a table. The enumerators' names are stored and sent as they are spelt here.
// The members that a BOOST_DESCRIBE_STRUCT lists are the columns of the struct's row.

namespace tabuleiro::codes {
inline constexpr Code not_your_seat{"not_your_seat", Fault::forbidden};
inline constexpr Code not_started{"not_started", Fault::conflict};
inline constexpr Code wrong_number{"wrong_number", Fault::conflict};
inline constexpr Code table_full{"table_full", Fault::conflict};
inline constexpr Code no_spectators{"no_spectators", Fault::forbidden};
inline constexpr Code players_only{"players_only", Fault::forbidden};
inline constexpr Code bad_invite{"bad_invite", Fault::forbidden};
inline constexpr Code not_host{"not_host", Fault::forbidden};
inline constexpr Code chat_closed{"chat_closed", Fault::forbidden};
inline constexpr Code too_many_bot_games{"too_many_bot_games", Fault::conflict};
inline constexpr Code no_offer{"no_offer", Fault::conflict};
inline constexpr Code not_over{"not_over", Fault::conflict};
inline constexpr Code bad_record{"bad_record", Fault::malformed};
}  // namespace tabuleiro::codes

namespace tabuleiro::inline table {

enum class OccupantKind { open, person, bot };
BOOST_DESCRIBE_ENUM(OccupantKind, open, person, bot)

struct Occupant {
  OccupantKind kind = OccupantKind::open;
  UserId user = nobody;
  std::string name;
  int bot_level = 0;
  /// Empty unless the person is a registered player.
  std::string nickname;
  /// The "person" is someone's program, which plays through the API like anyone else.
  bool bot_account = false;

  static Occupant person(const User& who) {
    return {OccupantKind::person, who.id, who.name, 0, who.nickname, who.bot_account};
  }
  static Occupant bot(int level) { return {.kind = OccupantKind::bot, .bot_level = level}; }

  bool operator==(const Occupant&) const = default;
};
BOOST_DESCRIBE_STRUCT(Occupant, (), (kind, user, name, bot_level))

enum class OfferKind { draw, takeback, rematch };
BOOST_DESCRIBE_ENUM(OfferKind, draw, takeback, rematch)

enum class EntryKind {
  join,
  action,
  resignation,
  walkover,
  cancellation,
  timeout,
  /// The seat never came. Nor did any other person who is to act and has not acted.
  no_show,
  // In these three, `action` names an `OfferKind`.
  offer,
  accept,
  decline,
  // What an accepted offer does. The `action` of a rematch is the new table's id.
  draw,
  takeback,
  rematch,
  chat_on,
  chat_off,
  /// Someone gave their seat back before the game began.
  leave,
  /// A bot plays for the seat's person, who is gone, until their `comeback`.
  stand_in,
  comeback,
  /// An admin cancelled the game. It is no seat's doing.
  stop,
};
BOOST_DESCRIBE_ENUM(EntryKind, join, action, resignation, walkover, cancellation, timeout, no_show,
                    offer, accept, decline, draw, takeback, rematch, chat_on, chat_off, leave,
                    stand_in, comeback, stop)

/// One line of a table's log. Every change to a table is an entry.
struct Entry {
  EntryKind kind = EntryKind::action;
  Seat seat = 0;
  std::string action;
  Time at;
  /// See `Moment`.
  Millis downtime{};

  Moment moment() const { return {at, downtime}; }

  bool operator==(const Entry&) const = default;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (kind, seat, action, at, downtime))

enum class Ending { rules, resignation, walkover, cancelled, timeout, no_show, agreement };
BOOST_DESCRIBE_ENUM(Ending, rules, resignation, walkover, cancelled, timeout, no_show, agreement)

enum class Score { win, draw, loss };
BOOST_DESCRIBE_ENUM(Score, win, draw, loss)

struct Conclusion {
  Ending ending = Ending::rules;
  Outcome outcome;
  /// By seat; empty for a cancelled game. A person who left has lost, whatever their bot did.
  std::vector<Score> scores;

  bool operator==(const Conclusion&) const = default;
};

/// The store's own number for a table. It rises with time and is never shown.
using TableKey = std::int64_t;

/// What is drawn at random for a new table. The caller draws it, since nothing here may.
struct TableIdentity {
  static constexpr int id_length = 12;

  std::string id;
  Seed seed{};
};

/// All that is needed to rebuild a table by replaying it.
struct TableRecord {
  TableKey key = 0;
  /// Public and unguessable.
  std::string id;
  std::string game;
  int rules_version = 1;
  int chance_version = Chance::version;
  Setup setup;
  Seed seed{};
  Time created;
  std::vector<Occupant> seats;
  std::vector<Entry> entries;
  bool rated = false;
  TableSettings settings;
  /// The club's downtime when the table was created; see `Moment`.
  Millis downtime{};
  /// Whether the game was played elsewhere and uploaded.
  bool imported = false;
  /// Who made or uploaded the table, or hosts its tournament.
  UserId maker = nobody;
  /// A set-up board in the game's own notation; empty for the usual one.
  std::string start_board;
  /// The actions that were on the board before anyone at the table acted. They are no `entries`.
  std::vector<std::string> start_log;

  /// Whether the players made every move from the usual opening, so that `entries` hold the whole
  /// game. SQL asks `tables.opening = 'usual'`.
  bool starts_as_usual() const { return settings.opening == OpeningKind::usual; }

  /// Whether its maker gave every seat to a built-in bot, outside a tournament.
  bool is_among_bots() const {
    return settings.tournament.empty() && !imported &&
           std::ranges::count(seats, OccupantKind::bot, &Occupant::kind) == std::ssize(seats);
  }

  /// Whether the account of someone who sat here was deleted.
  bool has_removed_player() const {
    return std::ranges::any_of(seats, [](const Occupant& seat) {
      return seat.kind == OccupantKind::person && seat.user == nobody;
    });
  }

  bool operator==(const TableRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableRecord, (),
                      (id, game, rules_version, chance_version, setup, seed, created, rated,
                       settings, downtime, imported, maker, start_board, start_log))

enum class TableStatus { waiting, playing, over };
BOOST_DESCRIBE_ENUM(TableStatus, waiting, playing, over)

/// What can be asked of many tables without replaying them. No secret action changes it.
struct TableProgress {
  TableStatus status = TableStatus::waiting;
  SeatSet to_act;
  Time active_at;
  /// When the first flag will fall, in club time.
  std::optional<Time> deadline;
  /// When a server must wake the table, for a flag or for a bot, in club time.
  std::optional<Time> due;

  bool operator==(const TableProgress&) const = default;
};

/// What one command adds to a record, to be stored whole or not at all.
struct Change {
  /// The position of the first of `entries` in the log.
  int first_number = 0;
  /// Empty if the command changed nothing.
  std::vector<Entry> entries;
  /// Who has the seat after a `join` or a `leave` entry.
  std::optional<Occupant> newcomer;
  /// Set by the change that ends the game.
  std::optional<Conclusion> conclusion;
  /// With a conclusion: whether every seat had acted by then.
  bool all_acted = false;
  /// The table afterwards; nothing if all the entries are secret.
  std::optional<TableProgress> progress;
  /// The new table that a `rematch` entry names.
  std::shared_ptr<TableRecord> rematch;
};

}  // namespace tabuleiro::inline table
