#pragma once

#include <functional>

#include "game/analyst.hpp"
#include "game/catalogue.hpp"
#include "table/view.hpp"

namespace tabuleiro::club::study {

inline constexpr Code no_engine{"no_engine", Fault::malformed};

/// A game that has an analyst.
struct Subject {
  std::string_view id;
  const Analyst* analyst = nullptr;
};

/// In the catalogue's order.
std::vector<Subject> subjects_of(const Catalogue& catalogue);

/// Refuses an unknown game, and one without an engine.
Result<Subject> find_subject(const Catalogue& catalogue, std::string_view id);

/// The game so far at a table.
Line line_of(const TableView& table);

/// A text, as read in the notations of one game.
struct Recognition {
  Subject subject;
  Reading<Transcript> reading;
  /// For a misreading, another game in which the whole text is legal; empty if there is none.
  std::string_view fits;
};

/// Reads `text` as a game of `expected`, unless it is plainly in another game's notation. A text
/// that only goes wrong half-way is taken for a mistake, even if it is legal in another game.
/// The club's own record names its game.
Recognition recognise(const Catalogue& catalogue, const Subject& expected, std::string_view text);

/// Likewise, for whatever `read` reads in each game's notations. With nothing `expected`, the game
/// is the one that reads it best.
Recognition recognise_by(const Catalogue& catalogue, const std::optional<Subject>& expected,
                         const std::function<Reading<Transcript>(const Subject&)>& read);

/// The game in one of the club's records. A misreading is put down to `expected`.
Recognition recognise_record(const Catalogue& catalogue, const Subject& expected,
                             std::string_view text);

}  // namespace tabuleiro::club::study
