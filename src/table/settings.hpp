#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "base/result.hpp"
#include "game/seat.hpp"

namespace tabuleiro::inline table {

/// A time control: `initial` with its `increment`, or `turn`. All zero is no clock.
struct ClockRule {
  static constexpr std::chrono::seconds longest_initial = std::chrono::hours(24);
  static constexpr std::chrono::seconds longest_increment = std::chrono::hours(1);
  static constexpr std::chrono::seconds longest_turn = std::chrono::days(14);

  std::chrono::seconds initial{};
  std::chrono::seconds increment{};
  std::chrono::seconds turn{};

  bool is_set() const { return *this != ClockRule{}; }

  bool operator==(const ClockRule&) const = default;
};
BOOST_DESCRIBE_STRUCT(ClockRule, (), (initial, increment, turn))

/// Where a game starts. The names are stored and sent as they are spelt here.
enum class OpeningKind {
  usual,
  /// After one of the game's even openings, which nobody sees until every seat is taken.
  random,
  /// Wherever its maker chose. Such a game is practice, and counts for nothing.
  position,
};
BOOST_DESCRIBE_ENUM(OpeningKind, usual, random, position)

/// What is chosen for a table, whatever its game.
struct TableSettings {
  ClockRule clock;
  /// Whether the lobby shows the table.
  bool listed = false;
  bool spectators = true;
  /// Whether taking a seat needs the invite's key.
  bool invite_only = false;
  /// Whether the chat starts on.
  bool chat = true;
  /// False where a front end cannot show draw offers, takebacks and rematches.
  bool offers = true;
  /// The seat that may switch the chat.
  std::optional<Seat> host;
  /// The id of the table's tournament, or empty.
  std::string tournament;
  /// How long each seat has for its first turn; zero for no such limit. A tournament needs one.
  std::chrono::seconds no_show{};
  OpeningKind opening = OpeningKind::usual;
  /// Whether the ladder made the table. There, whoever runs out of time loses, in any game.
  bool ladder = false;

  /// Whether the club seated the players for a contest, which they cannot call off.
  bool is_arranged() const { return ladder || !tournament.empty(); }

  bool operator==(const TableSettings&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableSettings, (),
                      (clock, listed, spectators, invite_only, chat, offers, host, tournament,
                       no_show, opening, ladder))

/// A setting that a request for a table may give, and that the table's JSON shows, under `name`.
struct TableSwitch {
  std::string_view name;
  bool TableSettings::*member;
};

inline constexpr std::array table_switches{
    TableSwitch{"listed", &TableSettings::listed},
    TableSwitch{"spectators", &TableSettings::spectators},
    TableSwitch{"invite_only", &TableSettings::invite_only},
};

Result<> check_clock(const ClockRule& clock);
Result<> check_settings(const TableSettings& settings);

}  // namespace tabuleiro::inline table
