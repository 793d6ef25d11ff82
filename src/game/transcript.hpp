#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "game/seat.hpp"

// A two-player game as people and other programs write it down; see docs/programmers/notation.md.

namespace tabuleiro::inline game {

/// The way to a position.
struct Line {
  /// A set-up board in the game's own notation; empty for the usual opening.
  std::string start;
  /// The actions played from there, without passes.
  std::vector<std::string> log;

  /// Up to its first `length` actions.
  Line first(std::size_t length) const;

  bool operator==(const Line&) const = default;
};

/// How a game ended that was not played out.
struct EarlyEnd {
  /// As a table's `ending` is spelt, such as "resignation".
  std::string ending;
  /// Empty for a draw or no winner.
  SeatSet winners;

  bool operator==(const EarlyEnd&) const = default;
};

/// The result that a file records, which the moves may not reach.
struct RecordedResult {
  /// Empty for a draw.
  SeatSet winners;
  /// By seat, in pieces; nothing if only the winner is recorded.
  std::optional<std::array<int, 2>> score;

  bool operator==(const RecordedResult&) const = default;
};

/// What a reader decided for itself, and its user should be told. The names are sent as they are
/// spelt here.
enum class Caveat {
  side_guessed,
  mirrored,
  variations_dropped,
};

struct Transcript {
  Line line;
  /// By seat; empty when unknown.
  std::array<std::string, 2> names;
  /// How many more games followed in the text that this one was read from.
  int games_left_out = 0;
  /// Nothing unless the text tells of one.
  std::optional<EarlyEnd> early_end;
  /// The tournament or site, fit to print; empty when unknown.
  std::string event;
  /// "2026", "2026-05" or "2026-05-03"; empty when unknown.
  std::string date;
  std::optional<RecordedResult> result;
  std::vector<Caveat> caveats;

  bool operator==(const Transcript&) const = default;
};

/// A game or a position in one notation.
struct Export {
  std::string format;
  /// Of a file that holds it, without the dot.
  std::string extension;
  std::string text;
};

/// What is wrong with a text. The names are sent as they are spelt here.
enum class Flaw {
  not_a_move,
  ambiguous,
  illegal_move,
  after_the_end,
  needless_pass,
  wrong_side,
  bad_board,
  // A board that is well written, and that the rules cannot play on.
  floating_piece,
  two_winners,
  wrong_counts,
  already_won,
  wrong_turn,
  bad_record,
  other_rules,
  /// The text to blame is then the format's id; see game/formats/foreign.hpp.
  other_format,
  /// A link to a table, whose id is the text to blame. Only its server has the moves.
  table_link,
  no_game,
  /// A board that is not where the moves beside it lead.
  contradiction,
};

/// Why a text could not be read, in parts, so that each front end can word it.
struct Misreading {
  Flaw flaw = Flaw::not_a_move;
  /// The number of the bad move, from 1 and without passes; 0 if the flaw is in no move.
  int move = 0;
  /// The bad part, short and fit to print.
  std::string text;
  /// A correct text of the same form.
  std::string example;
  /// What could have been played instead.
  std::vector<std::string> legal;
};

template <class T = void>
using Reading = tl::expected<T, Misreading>;

/// A flaw that lies in no move.
tl::unexpected<Misreading> misread(Flaw flaw, std::string_view text, std::string_view example);

std::string_view name_of(Flaw flaw);

std::string_view name_of(Caveat caveat);

/// In English.
std::string_view explain(Caveat caveat);

/// In English.
Refusal to_refusal(const Misreading& misreading);

}  // namespace tabuleiro::inline game
